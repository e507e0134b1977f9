//! Runs a program over and over, far more cheaply than run_all.sh does. It gives no verdict.

use crate::problem::Problem;
use crate::project;
use crate::tool::Fallible;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// The limits of run_all.sh. A test holds the two sets equal.
pub const TIME_LIMIT: Duration = Duration::from_millis(1800);
pub const MEMORY_LIMIT_KB: u64 = 262144;
pub const STDERR_LIMIT_BYTES: usize = 1048576;

/// Where a program comes from, which decides the limits that the meter sets.
#[derive(Clone, Copy)]
pub enum Origin {
    /// We compiled it from a .rs file.
    Compiled,
    Given,
}

/// A run that ended by itself, in time.
pub struct Run {
    /// As a shell gives it: for a signal, 128 and its number.
    pub status: u8,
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
    pub program: PathBuf,
    pub origin: Origin,
    pub problem: Problem,
}

impl Runner {
    /// `input` lies in a workshop, where the run leaves its files. `None` if the program was late,
    /// or was stopped for its memory.
    pub fn run(&self, input: &Path, limit: Duration) -> Fallible<Option<Run>> {
        let folder = input.parent().ok_or("the input is in no folder")?;
        let origin = match self.origin {
            Origin::Compiled => "compiled",
            Origin::Given => "given",
        };
        let meter = Command::new(meter_in(folder)?)
            .arg(folder)
            .args([&limit.as_secs_f64().to_string(), origin])
            .arg(&self.program)
            .args(self.problem.argument(input))
            .stdin(File::open(input)?)
            .output()?;

        let report = String::from_utf8_lossy(&meter.stdout);
        match report.split_whitespace().collect::<Vec<_>>()[..] {
            [status, _, peak_kb, "in-time"] => Ok(Some(Run {
                status: status.parse()?,
                peak_kb: peak_kb.parse()?,
                stdout: fs::read(folder.join("stdout"))?,
                stderr: fs::read(folder.join("stderr"))?,
            })),
            [_, _, _, _] => Ok(None),
            _ => {
                Err(format!("the meter failed: {}", String::from_utf8_lossy(&meter.stderr)).into())
            }
        }
    }
}

/// Links the meter into a folder, unless an earlier run has.
fn meter_in(folder: &Path) -> Fallible<PathBuf> {
    let meter = folder.join("meter");
    if !meter.exists() {
        let status = Command::new("bash")
            .arg(project::root()?.join("src/helper.sh"))
            .arg("meter")
            .current_dir(folder)
            .status()
            .map_err(|error| format!("cannot run bash: {}", error))?;
        if !status.success() {
            return Err("src/meter.rs could not be built".into());
        }
    }
    Ok(meter)
}
