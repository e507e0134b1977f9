//! Waits for a program that may hang.

use std::collections::HashSet;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Output};
use std::sync::mpsc::{channel, Receiver};
use std::time::{Duration, Instant};
use std::{fmt, iter, thread};

/// Long enough for any program that isn't stuck, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// A pipe is closed after so many bytes.
pub const MAX_OUTPUT: usize = 16 << 20;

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
    /// It outlasted this limit, and was stopped.
    Late(Duration),
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            End::Status(status) => write!(out, "exit status {}", status),
            End::Killed(status) => write!(out, "{}", status),
            End::Late(limit) => write!(out, "stopped after {} s", limit.as_secs_f64()),
        }
    }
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
                kill_with_descendants(child.id());
                let _ = child.kill();
                child.wait()?;
                break End::Late(limit);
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

/// A script's real work is often done by a child of its own.
fn kill_with_descendants(root: u32) {
    // Either command lists each process's id and then its parent's. A slim Linux has no `ps`.
    let list = "ps -A -o pid= -o ppid= || grep -hE '^P?Pid:' /proc/[0-9]*/status";
    let listing = shell(list, []).map_or(Vec::new(), |listing| listing.stdout);
    let ids: Vec<u32> =
        String::from_utf8_lossy(&listing).split_whitespace().flat_map(str::parse).collect();
    let mut family = HashSet::from([root]);
    while ids.chunks_exact(2).any(|ids| family.contains(&ids[1]) && family.insert(ids[0])) {}
    let _ = shell("kill -KILL \"$@\"", family);
}

/// A zombie has ended, though it may never be waited for. If it can't be told, the answer is no.
pub fn has_ended(id: u32) -> bool {
    let test = "! kill -0 $1 || { ps -o stat= -p $1 || grep ^State /proc/$1/status; } | grep Z";
    matches!(shell(test, [id]), Ok(output) if output.status.success())
}

fn shell(script: &str, ids: impl IntoIterator<Item = u32>) -> io::Result<Output> {
    let ids = ids.into_iter().map(|id| id.to_string());
    Command::new("sh").args(["-c", script, "sh"]).args(ids).output()
}
