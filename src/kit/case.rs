//! Where cases live.

use crate::problem::Problem;
use std::fs;
use std::path::{Path, PathBuf};

/// A file `inputs/PROBLEM/NAME.in` or `inputs/PROBLEM/NAME.gen`.
pub struct Case {
    pub problem: Problem,
    pub path: PathBuf,
    /// Its partner, `expected/PROBLEM/NAME.out`, which may not exist yet.
    pub expected: PathBuf,
}

impl Case {
    pub fn at(path: &Path) -> Result<Case, String> {
        let path = std::env::current_dir().map_err(|error| error.to_string())?.join(path);
        let case = Problem::BOTH.iter().find_map(|&problem| {
            let folder = path.parent()?;
            let root = folder.parent()?.parent()?;
            let name = Path::new(path.file_name()?).with_extension("out");
            let expected = root.join("expected").join(problem.name()).join(name);
            let placed = folder.ends_with(Path::new("inputs").join(problem.name()));
            let named = matches!(path.extension()?.to_str(), Some("in" | "gen"));
            (placed && named).then(|| Case { problem, path: path.clone(), expected })
        });
        case.ok_or_else(|| "a case is NAME.in or NAME.gen, in inputs/cubes or inputs/jelly".into())
    }

    pub fn is_recipe(&self) -> bool {
        self.path.extension() == Some("gen".as_ref())
    }

    /// The bytes that a solution is given.
    pub fn input(&self) -> Result<Vec<u8>, String> {
        let bytes = fs::read(&self.path).map_err(|error| error.to_string())?;
        if self.is_recipe() {
            self.problem.generate(&String::from_utf8_lossy(&bytes))
        } else {
            Ok(bytes)
        }
    }

    /// Saves the reference solver's output, or writes nothing if the input is bad.
    pub fn write_expected(&self) -> Result<(), String> {
        let output = self.problem.reference(&self.input()?)?;
        if output.is_empty() {
            return Err("the input holds no case".to_string());
        }
        (self.expected.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(&self.expected, output))
            .map_err(|error| format!("cannot write {}: {}", self.expected.display(), error))
    }
}
