//! What every command has in common: its help, its output and its exit status.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::{env, process};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Runs a command, which returns its exit status. A fault is shown, and gives status 1, or 2 if it
/// is the usage.
pub fn main(usage: &str, flags: &[&str], command: impl FnOnce(&[OsString]) -> Fallible<i32>) -> ! {
    let is_unknown = |word: &str| word.starts_with('-') && !flags.contains(&word);
    // `cargo bench` adds a flag of its own.
    let arguments: Vec<OsString> =
        env::args_os().skip(1).filter(|word| word != "--bench").collect();
    let status = if arguments.iter().any(|word| word == "--help" || word == "-h") {
        print(format!("{}\n", usage)).map(|()| 0)
    } else if arguments.iter().any(|word| is_unknown(&word.to_string_lossy())) {
        Err(usage.into())
    } else {
        command(&arguments)
    };
    process::exit(status.unwrap_or_else(|fault| {
        remark(&fault.to_string());
        let is_usage = fault.to_string() == usage;
        1 + i32::from(is_usage)
    }))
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
