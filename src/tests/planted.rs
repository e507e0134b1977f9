//! Stands in for both solutions in the tests of run_all.sh: its input says what to do wrong.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, process, thread};

fn main() -> io::Result<()> {
    let mut input = String::new();
    match env::args_os().nth(1) {
        Some(path) => input = fs::read_to_string(path)?,
        None => drop(io::stdin().read_to_string(&mut input)?),
    }
    let line = input.strip_suffix('\n').expect("the judge ends every input with LF");
    obey(line)
}

fn obey(line: &str) -> io::Result<()> {
    let (order, rest) = line.split_once(' ').unwrap_or((line, ""));
    match order {
        // A real CR would have become LF on its way here.
        "print" => print!("{}", rest.replace("<CR>", "\r")),
        "count-arguments" => println!("{}", env::args_os().count() - 1),
        "crash" => {
            println!("1");
            eprintln!("last words");
            process::exit(3);
        }
        "hog" => {
            let mut memory: Vec<u8> = Vec::new();
            memory.resize(rest.parse::<usize>().unwrap() << 20, 1);
            println!("{}", memory[process::id() as usize]);
        }
        // Holds so many MB, untouched, while it obeys the rest of the line.
        "reserve" => {
            let (megabytes, next_order) = rest.split_once(" and ").unwrap_or((rest, "print 1"));
            let memory: Vec<u8> = Vec::with_capacity(megabytes.parse::<usize>().unwrap() << 20);
            obey(next_order)?;
            assert_eq!(one(&(memory.as_ptr() as u64)), 1);
        }
        "hoard" => {
            let memory: Vec<u8> = vec![1; rest.parse::<usize>().unwrap() << 20];
            println!("holding {:p}", &memory[0]);
            thread::sleep(Duration::from_secs(600));
        }
        "recurse" => {
            let top: u64 = 0;
            println!("{}", descend(&top, &top, rest.parse::<usize>().unwrap() << 20));
        }
        "segfault" => drop(Command::new("sh").args(["-c", "kill -SEGV $$"]).exec()),
        "warn" => {
            println!("1");
            eprintln!("{}", rest);
        }
        "chatter" => {
            println!("1");
            eprint!("{}", "\n".repeat(rest.parse().unwrap()));
        }
        "thread" => {
            // Root may always start one. The `exec` fails, but has made root another user by then.
            let _ = Command::new("/").uid(65534).exec();
            thread::spawn(|| println!("1")).join().unwrap();
        }
        "launch" => {
            let mut child = Command::new("sh");
            child.arg("-c").arg(rest);
            thread::spawn(move || child.status()).join().unwrap()?;
        }
        "panic" => {
            (0..20).for_each(|line| eprintln!("error: line {}", line));
            panic!("the cause");
        }
        _ => println!("no such order"),
    }
    Ok(())
}

/// Returns 1 once the stack has grown by so many bytes from `top`. Each call is lent a part of its
/// caller's frame, so this can't become a loop.
fn descend(top: &u64, above: &u64, bytes: usize) -> u64 {
    let here = *above;
    if address(top) - address(above) >= bytes {
        return one(above);
    }
    descend(top, &here, bytes) + here
}

fn address(place: &u64) -> usize {
    place as *const u64 as usize
}

/// Kept apart, since an old compiler would make room for the string in every frame above.
#[inline(never)]
fn one(lent: &u64) -> u64 {
    format!("{:p}", lent).len().min(1) as u64
}
