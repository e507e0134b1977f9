//! Asks run_all.sh, the one judge, for its verdict on an input.

use crate::case::Case;
use crate::grid::Grid;
use crate::problem::Problem;
use crate::project;
use crate::tool::Fallible;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Judge<'a> {
    pub program: &'a Path,
    pub problem: Problem,
    /// Made for each verdict, and removed again.
    pub folder: PathBuf,
}

impl Judge<'_> {
    /// What the script says of a failure, or `None` if it accepts the program. If it can't judge
    /// at all, as after a compile error, its words are the error.
    pub fn objection(&self, grids: &[Grid]) -> Fallible<Option<String>> {
        let input = self.problem.write(grids);
        let case = Case::save(&self.folder, self.problem, &Case::name_for(&input), &input)?;
        let mut script = Command::new("bash");
        script.arg(project::root()?.join("run_all.sh")).arg(format!("--{}", self.problem.name()));
        let run = script.arg(self.program).arg(case.path).output();
        let run = run.map_err(|error| format!("cannot run bash: {}", error))?;
        fs::remove_dir_all(&self.folder)?;
        let said = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        // After a verdict and its cause, it goes on to name the file that has just been removed.
        match said.split_once("\n     input: ") {
            _ if run.status.success() => Ok(None),
            Some((verdict, _)) => Ok(Some(format!("{}\n", verdict))),
            None => Err(said.trim_end().into()),
        }
    }
}
