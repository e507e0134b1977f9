//! Where cases live.

use crate::grid::Grid;
use crate::problem::Problem;
use crate::tool::{self, Fallible};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A file `inputs/PROBLEM/NAME.in` or `inputs/PROBLEM/NAME.gen`.
pub struct Case {
    pub problem: Problem,
    pub path: PathBuf,
    /// Its partner, `expected/PROBLEM/NAME.out`, which may not exist yet.
    pub expected: PathBuf,
}

impl Case {
    pub fn at(path: &Path) -> Fallible<Case> {
        let path = env::current_dir()?.join(path);
        let folder = path.parent().unwrap_or(&path);

        // The folder as it is written, in case inputs/ is a link, and then with each `..` resolved.
        if let Some(case) = Case::in_folder(&path, folder) {
            return Ok(case);
        }
        if let Ok(resolved) = folder.canonicalize() {
            if let Some(case) = Case::in_folder(&path, &resolved) {
                return Ok(case);
            }
        }
        Err("a case is NAME.in or NAME.gen, in inputs/cubes or inputs/jelly".into())
    }

    /// The case at `path`, if it has a case's extension and `folder` ends in `inputs/PROBLEM`.
    fn in_folder(path: &Path, folder: &Path) -> Option<Case> {
        let problem = Problem::named(folder.file_name()?)?;
        let inputs = folder.parent()?;
        let extension = path.extension()?;
        if !inputs.ends_with("inputs") || (extension != "in" && extension != "gen") {
            return None;
        }

        let answers = inputs.with_file_name("expected").join(problem.name());
        let expected = answers.join(path.file_name()?).with_extension("out");
        Some(Case { problem, path: path.to_path_buf(), expected })
    }

    /// Saves an input that a program failed on, with the reference's answer if it has one.
    pub fn save(folder: &Path, problem: Problem, name: &str, input: &[u8]) -> Fallible<Case> {
        let case = Case::at(&folder.join(format!("inputs/{}/{}.in", problem.name(), name)))?;
        write(&case.path, input)?;
        if let Ok(output) = problem.reference(input) {
            case.write_expected(&output)?;
        }
        Ok(case)
    }

    /// A name from an input's contents, so that one saved input never replaces another.
    pub fn name_for(input: &[u8]) -> String {
        let mut hasher = DefaultHasher::new();
        hasher.write(input);
        format!("{:08x}", hasher.finish() >> 32)
    }

    /// The bytes that a solution is given.
    pub fn input(&self) -> Fallible<Vec<u8>> {
        expand(self.problem, &self.path, fs::read(&self.path)?)
    }

    /// The reference solver's output.
    pub fn solve(&self) -> Fallible<String> {
        let grids = self.problem.read(&self.input()?)?.grids;
        if grids.is_empty() {
            return Err("the input holds no case".into());
        }
        announce_if_slow(&grids);
        Ok(self.problem.answers(&grids))
    }

    pub fn write_expected(&self, answer: &str) -> Fallible<()> {
        write(&self.expected, answer.as_bytes())
    }
}

/// The problem and the input of a file that may lie anywhere.
pub fn load(path: &Path) -> Fallible<(Problem, Vec<u8>)> {
    let bytes = fs::read(path)?;
    let problem = Problem::of(&bytes)?;
    Ok((problem, expand(problem, path, bytes)?))
}

/// Says what the wait is for, if the reference solver will take more than a few seconds.
pub fn announce_if_slow(grids: &[Grid]) {
    let millions = grids.iter().map(|grid| grid.cells.len()).sum::<usize>() / 1_000_000;
    if millions >= 10 {
        tool::remark(&format!("solving {} million cells, which may take minutes", millions));
    }
}

fn expand(problem: Problem, path: &Path, bytes: Vec<u8>) -> Fallible<Vec<u8>> {
    if path.extension() == Some("gen".as_ref()) {
        Ok(problem.generate(&String::from_utf8_lossy(&bytes))?)
    } else {
        Ok(bytes)
    }
}

fn write(path: &Path, bytes: &[u8]) -> Fallible<()> {
    let fault = |error: io::Error| format!("cannot write {}: {}", path.display(), error);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(fault)?;
    }
    fs::write(path, bytes).map_err(fault)?;
    Ok(())
}
