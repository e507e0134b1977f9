//! What every command has in common: its help, its output and its exit status.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::{env, process};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Why a command could not do its work.
pub enum Fault {
    /// Its arguments are wrong.
    Usage,
    Other(Box<dyn Error>),
}

impl<Cause: Into<Box<dyn Error>>> From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault::Other(cause.into())
    }
}

/// Takes the arguments, and returns the exit status.
type Command = fn(&[OsString]) -> Result<i32, Fault>;

/// Runs a command, which takes no flags but `flags`, and exits.
pub fn main(usage: &str, flags: &[&str], command: Command) -> ! {
    match run(usage, flags, command) {
        Ok(status) => process::exit(status),
        Err(Fault::Usage) => {
            remark(usage);
            process::exit(2)
        }
        Err(Fault::Other(cause)) => {
            remark(&cause.to_string());
            process::exit(1)
        }
    }
}

fn run(usage: &str, flags: &[&str], command: Command) -> Result<i32, Fault> {
    // `cargo bench` adds a flag of its own.
    let arguments: Vec<OsString> =
        env::args_os().skip(1).filter(|word| word != "--bench").collect();
    if arguments.iter().any(|word| word == "--help" || word == "-h") {
        print(format!("{}\n", usage))?;
        return Ok(0);
    }

    for word in arguments.iter().map(|word| word.to_string_lossy()) {
        if word.starts_with('-') && !flags.contains(&word.as_ref()) {
            return Err(Fault::Usage);
        }
    }
    command(&arguments)
}

/// For a command whose whole work is its output. It is done once `head`, say, has seen enough.
pub fn print(text: impl AsRef<[u8]>) -> Fallible<()> {
    if !report(text)? {
        process::exit(0);
    }
    Ok(())
}

/// For a command that has to carry on even if nobody reads its output. Says whether anybody does.
pub fn report(text: impl AsRef<[u8]>) -> Fallible<bool> {
    match io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(format!("cannot write the output: {}", error).into()),
    }
}

/// A line on standard error.
pub fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{}", line);
}
