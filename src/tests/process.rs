//! Waits for a program that may hang.

use std::io::{self, Read};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{channel, Receiver};
use std::time::{Duration, Instant};
use std::{iter, thread};

/// Long enough for any program that isn't stuck, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// A pipe is closed after this many bytes.
const MAX_OUTPUT: usize = 16 << 20;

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
    /// It outlasted its limit, and was stopped.
    Late,
}

/// Waits for a child and collects what it pipes. Stops it if it outlasts `limit`.
pub fn finish(mut child: Child, limit: Duration) -> io::Result<Outcome> {
    let pipes = [collect(child.stdout.take()), collect(child.stderr.take())];
    let begun = Instant::now();
    let end = loop {
        let waited = begun.elapsed();
        match child.try_wait()? {
            Some(status) => break status.code().map_or(End::Killed(status), End::Status),
            None if waited < limit => thread::sleep(waited.min(Duration::from_millis(100)) / 8),
            None => {
                let _ = child.kill();
                child.wait()?;
                break End::Late;
            }
        }
    };
    // A pipe stays open if the child has left a process of its own behind.
    let [stdout, stderr] = pipes.map(|pipe| {
        let chunks: Vec<Vec<u8>> = iter::from_fn(|| pipe.recv_timeout(limit).ok()).collect();
        String::from_utf8_lossy(&chunks.concat()).into_owned()
    });
    Ok(Outcome { end, stdout, stderr })
}

fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    if let Some(mut pipe) = pipe.map(|pipe| pipe.take(MAX_OUTPUT as u64)) {
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(count @ 1..=MAX_OUTPUT) = pipe.read(&mut chunk) {
                let _ = sender.send(chunk[..count].to_vec());
            }
        });
    }
    receiver
}
