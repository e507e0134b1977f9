//! Asks run_all.sh, the one judge, for its verdict on an input.

use crate::case::Case;
use crate::grid::Grid;
use crate::problem::Problem;
use crate::project;
use crate::runner::Run;
use crate::tool::Fallible;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A failure comes with the script's words.
pub enum Verdict {
    Accepted,
    /// TLE, which a busy machine can cause.
    Slow(String),
    /// WA, RE or MLE, which only the program can.
    Failed(String),
}

/// Each method's error is the script's words if it can't judge at all, as after a compile error.
pub struct Judge<'a> {
    pub program: &'a Path,
    pub problem: Problem,
    /// Made for each verdict, and removed again.
    pub folder: PathBuf,
}

impl Judge<'_> {
    pub fn verdict(&self, grids: &[Grid]) -> Fallible<Verdict> {
        let case = self.save(grids)?;
        self.ask(self.program, &case, &[])
    }

    /// What the script has against a run that is over, and that the program may never repeat. It
    /// judges a stand-in that prints and ends just as that run did.
    pub fn objection_to(&self, run: &Run, grids: &[Grid]) -> Fallible<Option<String>> {
        let case = self.save(grids)?;
        let stand_in = self.write_stand_in(run)?;
        match self.ask(&stand_in, &case, &["--time-limit", "600"])? {
            Verdict::Failed(words) => Ok(Some(without_figures(&words))),
            Verdict::Accepted | Verdict::Slow(_) => Ok(None),
        }
    }

    fn save(&self, grids: &[Grid]) -> Fallible<Case> {
        let input = self.problem.write(grids);
        Case::save(&self.folder, self.problem, &Case::name_for(&input), &input)
    }

    fn write_stand_in(&self, run: &Run) -> Fallible<PathBuf> {
        let path = self.folder.join("run");
        let print = r#"cat "$0.stdout"; cat "$0.stderr" >&2"#;
        fs::write(&path, format!("#!/bin/sh\n{}\nexit {}\n", print, run.status))?;
        fs::write(path.with_extension("stdout"), &run.stdout)?;
        fs::write(path.with_extension("stderr"), &run.stderr)?;
        Command::new("chmod").arg("+x").arg(&path).status()?;
        Ok(path)
    }

    fn ask(&self, program: &Path, case: &Case, options: &[&str]) -> Fallible<Verdict> {
        let output = Command::new("bash")
            .arg(project::root()?.join("run_all.sh"))
            .args(options)
            .arg(format!("--{}", self.problem.name()))
            .arg(program)
            .arg(&case.path)
            .output()
            .map_err(|error| format!("cannot run bash: {}", error))?;
        fs::remove_dir_all(&self.folder)?;
        if output.status.success() {
            return Ok(Verdict::Accepted);
        }

        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        // After a verdict and its cause, it goes on to name the file that has just been removed.
        match said.split_once("\n     input: ") {
            Some((words, _)) if words.starts_with("TLE") => Ok(Verdict::Slow(words.to_string())),
            Some((words, _)) => Ok(Verdict::Failed(words.to_string())),
            None => Err(said.trim_end().into()),
        }
    }
}

/// Drops the time and the memory from a verdict's first line, where they would be the stand-in's.
/// Two spaces or more part its columns, and the others begin with a letter.
fn without_figures(words: &str) -> String {
    let (first_line, details) = words.split_at(words.find('\n').unwrap_or(words.len()));
    let columns: Vec<&str> = first_line
        .split("  ")
        .map(str::trim)
        .filter(|column| column.starts_with(char::is_alphabetic))
        .collect();
    columns.join("   ") + details
}
