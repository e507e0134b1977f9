//! What every command has in common: its help, its output and its exit status.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::{env, fmt, process};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Ways for a command to stop that need no message of their own.
#[derive(Debug)]
pub enum Stop {
    WrongArguments,
    /// A reader such as `head` has seen all that it wants.
    ClosedPipe,
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?}", self)
    }
}

impl Error for Stop {}

/// Runs a command, which returns its exit status. A fault is shown, and gives status 1.
pub fn main(usage: &str, flags: &[&str], command: impl FnOnce(&[OsString]) -> Fallible<i32>) -> ! {
    let is_unknown = |word: &str| word.starts_with('-') && !flags.contains(&word);
    // `cargo bench` adds a flag of its own.
    let arguments: Vec<OsString> =
        env::args_os().skip(1).filter(|word| word != "--bench").collect();
    let status = if arguments.iter().any(|word| word == "--help" || word == "-h") {
        print(format!("{}\n", usage)).map(|()| 0)
    } else if arguments.iter().any(|word| is_unknown(&word.to_string_lossy())) {
        Err(Stop::WrongArguments.into())
    } else {
        command(&arguments)
    };
    process::exit(status.unwrap_or_else(|fault| {
        let (message, status) = match fault.downcast_ref() {
            Some(Stop::ClosedPipe) => return 0,
            Some(Stop::WrongArguments) => (usage.to_string(), 2),
            None => (fault.to_string(), 1),
        };
        remark(&message);
        status
    }))
}

/// For a command whose whole work is its output.
pub fn print(text: impl AsRef<[u8]>) -> Fallible<()> {
    match io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Stop::ClosedPipe.into()),
        written => Ok(written.map_err(|error| format!("cannot write the output: {}", error))?),
    }
}

/// For a command that has to carry on even if nobody reads its output.
pub fn report(text: &str) -> Fallible<()> {
    print(text).or_else(|fault| if fault.is::<Stop>() { Ok(()) } else { Err(fault) })
}

/// A line on standard error.
pub fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{}", line);
}
