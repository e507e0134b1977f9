//! Stands in for both solutions in the tests of run_all.sh: its input says what to do wrong.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread::JoinHandle;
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
        // These two hold so many MB, filled or untouched, while they obey the rest of the line.
        "hog" => {
            let (bytes, next_order) = size_and_next_order(rest);
            let memory: Vec<u8> = vec![1; bytes];
            obey(next_order)?;
            assert_eq!(memory[process::id() as usize], 1);
        }
        "reserve" => {
            let (bytes, next_order) = size_and_next_order(rest);
            let memory: Vec<u8> = Vec::with_capacity(bytes);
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
        // Obeys the rest of the line on a thread with a stack of so many MB.
        "thread" => {
            let (bytes, next_order) = size_and_next_order(rest);
            on_a_thread(bytes, next_order).unwrap().join().unwrap()?;
        }
        // The same, but without the thread if it can't have one.
        "try-thread" => {
            let (bytes, next_order) = size_and_next_order(rest);
            match on_a_thread(bytes, next_order) {
                Ok(thread) => thread.join().unwrap()?,
                Err(_) => obey(next_order)?,
            }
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

/// Reads `MB and ORDER`, or `MB` alone, which is followed by the right answer.
fn size_and_next_order(text: &str) -> (usize, &str) {
    let (megabytes, next_order) = text.split_once(" and ").unwrap_or((text, "print 1\n"));
    (megabytes.parse::<usize>().unwrap() << 20, next_order)
}

fn on_a_thread(stack_bytes: usize, order: &str) -> io::Result<JoinHandle<io::Result<()>>> {
    let order = order.to_string();
    thread::Builder::new().stack_size(stack_bytes).spawn(move || obey(&order))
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
