//! Runs a program that may hang.

use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{channel, Receiver};
use std::thread;
use std::time::Duration;

/// Long enough for any program that isn't stuck, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
const MAX_OUTPUT: u64 = 1 << 26;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Waits for a child whose output is piped. Kills it if it outlasts `limit`.
pub fn finish(mut child: Child, limit: Duration) -> io::Result<Outcome> {
    let (stdout, stderr) = (collect(child.stdout.take()), collect(child.stderr.take()));
    match stdout.recv_timeout(limit).and_then(|out| Ok((out, stderr.recv_timeout(limit)?))) {
        Ok((stdout, stderr)) => Ok(Outcome { status: child.wait()?.code(), stdout, stderr }),
        Err(_) => {
            child.kill()?;
            child.wait()?;
            Err(io::Error::new(io::ErrorKind::TimedOut, "the program did not finish"))
        }
    }
}

fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(pipe) = pipe {
            let _ = pipe.take(MAX_OUTPUT).read_to_end(&mut bytes);
        }
        sender.send(String::from_utf8_lossy(&bytes).into_owned())
    });
    receiver
}
