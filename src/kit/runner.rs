//! Runs a program over and over, far more cheaply than run_all.sh does. It gives no verdict.

use crate::problem::Problem;
use crate::project;
use crate::tool::Fallible;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// The limits of run_all.sh. A test holds the two sets equal.
pub const TIME_LIMIT: Duration = Duration::from_millis(1800);
pub const MEMORY_LIMIT_KB: u64 = 262144;
pub const RAISE_STACK: &str = "ulimit -S -s 262144 2>&- || ulimit -S -s hard 2>&-";
pub const CAP_FILES: &str = "ulimit -c 0 -f 16384";
pub const CAP_MEMORY: &str = "ulimit -v 1048576 2>&-";

/// Safe Rust can neither set a limit nor end a process group, so one bash stays to do both. For
/// each line that it reads it runs the program, replies with its group and then with its exit
/// status, and kills whatever the program has left running. `$0` is the input.
///
/// A Ctrl-Z may catch the program just as it starts. `wait` then returns with it still there.
const SERVE: &str = r#"
    set -m
    trap 'kill -KILL -- -$!' EXIT
    while read -r; do
      "$@" <"$0" >"${0%/*}/stdout" 2>"${0%/*}/stderr" &
      echo $!
      wait $!
      status=$?
      if kill -0 $!; then echo suspended; else echo $status; fi
      kill -KILL -- -$!
    done"#;

/// The status that bash gives a program that was killed.
const KILLED: &str = "137";

/// Where a program comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// We compiled it from a .rs file, and cap its address space.
    Compiled,
    /// It has no such cap, since Java and sanitizer builds reserve gigabytes that they never touch.
    Given,
}

/// A run that ended by itself.
pub struct Run {
    /// As a shell gives it: for a signal, 128 and its number.
    pub status: u8,
    /// 0 if the program killed the meter.
    pub peak_kb: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// What it printed, if it exited with 0.
    pub fn answer(&self) -> Option<String> {
        (self.status == 0).then(|| String::from_utf8_lossy(&self.stdout).into_owned())
    }
}

pub struct Runner {
    requests: ChildStdin,
    replies: Receiver<String>,
    input: PathBuf,
}

impl Runner {
    /// `input` lies in a workshop, and may be rewritten between runs.
    pub fn new(program: &Path, origin: Origin, problem: Problem, input: &Path) -> Fallible<Runner> {
        let mut script = vec![RAISE_STACK, CAP_FILES];
        if origin == Origin::Compiled {
            script.push(CAP_MEMORY);
        }
        script.push(SERVE);

        let mut bash = Command::new("bash")
            .args(["-c", &script.join("\n")])
            .arg(input)
            .arg(meter_beside(input)?)
            .arg(input.with_file_name("usage"))
            .arg(program)
            .args(problem.argument(input))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| format!("cannot run bash: {}", error))?;
        let requests = bash.stdin.take().ok_or("no pipe to bash")?;
        let stdout = bash.stdout.take().ok_or("no pipe from bash")?;

        // Unlike a pipe, a channel can be waited on for a limited time.
        let (sender, replies) = channel();
        thread::spawn(move || {
            forward_lines(stdout, &sender);
            bash.wait()
        });
        Ok(Runner { requests, replies, input: input.to_path_buf() })
    }

    /// `None` if the program has to be stopped, for its time or by the meter.
    pub fn run(&mut self, limit: Duration) -> Fallible<Option<Run>> {
        let usage = self.input.with_file_name("usage");
        let _ = fs::remove_file(&usage);
        writeln!(self.requests)?;
        let group = self.replies.recv()?;
        let reply = match self.replies.recv_timeout(limit) {
            Ok(reply) => reply,
            Err(_) => {
                let _ = Command::new("bash").args(["-c", "kill -KILL -- -$0", &group]).output();
                let reply = self.replies.recv()?;
                if reply == KILLED {
                    return Ok(None);
                }
                reply // It ended just in time, or while we were suspended.
            }
        };
        let report = fs::read_to_string(usage).unwrap_or_default();
        if reply == "suspended" || report.contains("stopped") {
            return Ok(None);
        }

        Ok(Some(Run {
            status: reply.parse()?,
            peak_kb: report.trim().parse().unwrap_or(0),
            stdout: fs::read(self.input.with_file_name("stdout"))?,
            stderr: fs::read(self.input.with_file_name("stderr"))?,
        }))
    }
}

/// Compiles the meter into the input's workshop, unless another runner has.
fn meter_beside(input: &Path) -> Fallible<PathBuf> {
    let meter = input.with_file_name("meter");
    if !meter.exists() {
        let source = project::root()?.join("src/meter.rs");
        let status = Command::new("rustc")
            .args(["--edition", "2021", "-o"])
            .args([&meter, &source])
            .status()
            .map_err(|error| format!("cannot run rustc: {}", error))?;
        if !status.success() {
            return Err(format!("{} does not compile", source.display()).into());
        }
    }
    Ok(meter)
}

fn forward_lines(pipe: ChildStdout, sender: &Sender<String>) {
    let mut lines = BufReader::new(pipe).lines();
    while let Some(Ok(line)) = lines.next() {
        if sender.send(line).is_err() {
            break;
        }
    }
}
