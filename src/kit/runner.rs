//! Runs a program over and over, at the cost of one process a run. It gives no verdict.

use crate::problem::Problem;
use crate::tool::Fallible;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{channel, Receiver};
use std::thread;
use std::time::Duration;

/// The time limit and the stack that run_all.sh allows.
pub const TIME_LIMIT: Duration = Duration::from_millis(1800);
pub const RAISE_STACK: &str = "ulimit -S -s 262144 2>&- || ulimit -S -s hard 2>&-";

/// Safe Rust can neither set a limit nor end a process group, so one bash stays to do both. For
/// each line that it reads it runs the program, replies with its group and then with its exit
/// status, and kills whatever the program has left running. `$0` is the input.
const SERVE: &str = r#"
    ulimit -c 0 -f 16384
    set -m
    trap 'kill -KILL -- -$!' EXIT
    while read -r; do
      "$@" <"$0" >"${0%/*}/printed" &
      echo $!
      wait $!
      echo $?
      kill -KILL -- -$!
    done"#;

pub struct Runner {
    requests: ChildStdin,
    replies: Receiver<String>,
    printed: PathBuf,
}

impl Runner {
    /// `input` lies in a workshop, and may be rewritten between runs.
    pub fn new(program: &Path, problem: Problem, input: &Path) -> Fallible<Runner> {
        let mut bash = Command::new("bash");
        bash.args(["-c", &[RAISE_STACK, SERVE].concat()]).arg(input).arg(program);
        bash.args(problem.argument(input));
        let bash = bash.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut bash = bash.map_err(|error| format!("cannot run bash: {}", error))?;
        let (requests, stdout) = bash.stdin.take().zip(bash.stdout.take()).ok_or("no pipes")?;
        let (sender, replies) = channel();
        thread::spawn(move || {
            let _ =
                BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.ok()?).ok());
            bash.wait()
        });
        Ok(Runner { requests, replies, printed: input.with_file_name("printed") })
    }

    /// What the program prints, if it exits with 0 within the limit.
    pub fn run(&mut self, limit: Duration) -> Fallible<Option<String>> {
        writeln!(self.requests)?;
        let group = self.replies.recv()?;
        let status = self.replies.recv_timeout(limit).or_else(|_| {
            let _ = Command::new("bash").args(["-c", "kill -KILL -- -$0", &group]).output();
            self.replies.recv()
        })?;
        if status != "0" {
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(&fs::read(&self.printed)?).into_owned()))
    }
}
