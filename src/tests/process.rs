//! Waits for a program that may hang.

use std::io::Read;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

/// Long enough for any program that isn't stuck, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// A pipe is closed after this many bytes.
const MAX_OUTPUT: u64 = 16 << 20;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Status(i32),
    /// By a signal.
    Killed(ExitStatus),
    /// It outlasted our patience, and was stopped.
    Late,
}

/// Waits for a child and collects what it pipes. Stops it if it outlasts our patience.
pub fn finish(mut child: Child) -> Outcome {
    let pid = child.id().to_string();
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let stderr = thread::spawn(|| collect(stderr));
        let stdout = collect(stdout);
        let status = child.wait().unwrap();
        let end = status.code().map_or(End::Killed(status), End::Status);
        sender.send(Outcome { end, stdout, stderr: stderr.join().unwrap() })
    });

    receiver.recv_timeout(PATIENCE).unwrap_or_else(|_| {
        Command::new("sh").args(["-c", "kill -KILL $0", &pid]).status().unwrap();
        Outcome { end: End::Late, stdout: String::new(), stderr: String::new() }
    })
}

fn collect(pipe: Option<impl Read>) -> String {
    let mut bytes = Vec::new();
    if let Some(pipe) = pipe {
        pipe.take(MAX_OUTPUT).read_to_end(&mut bytes).unwrap();
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
