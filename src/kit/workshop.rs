//! A folder for one run of a command, so that two can't swap each other's files.

use crate::tool::Fallible;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

/// Those of run_all.sh. A test holds the two sets equal.
pub const RUSTC_FLAGS: [&str; 7] =
    ["-O", "--edition", "2021", "-A", "warnings", "--crate-name", "program"];

/// Whether a user's program is one to compile, as run_all.sh decides it.
pub fn is_rust(program: &Path) -> bool {
    program.to_string_lossy().ends_with(".rs")
}

pub struct Workshop {
    pub folder: PathBuf,
    copies: usize,
}

impl Workshop {
    /// Makes `parent/KIND-PID`. An interrupted run may have left one of that name.
    pub fn new(parent: &Path, kind: &str) -> Fallible<Workshop> {
        let folder = parent.join(format!("{}-{}", kind, process::id()));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder)
            .map_err(|error| format!("cannot write in {}: {}", parent.display(), error))?;
        Ok(Workshop { folder, copies: 0 })
    }

    /// Copies a file into a folder of its own, under the same name, and returns the copy's path.
    pub fn copy(&mut self, source: &Path) -> Fallible<PathBuf> {
        let text = fs::read(source).map_err(|error| format!("{}: {}", source.display(), error))?;
        self.copies += 1;
        let folder = self.folder.join(self.copies.to_string());
        let copy = folder.join(source.file_name().unwrap_or_default());
        fs::create_dir(&folder)?;
        fs::write(&copy, text)?;
        Ok(copy)
    }

    /// Compiles a lone copy as run_all.sh does, and returns the program's path.
    pub fn compile(&mut self, source: &Path) -> Fallible<PathBuf> {
        let mut folder = self.copy(source)?;
        folder.pop();
        let status = Command::new("rustc")
            .args(RUSTC_FLAGS)
            .arg("--")
            .arg(source.file_name().unwrap_or_default())
            .current_dir(&folder)
            .status()
            .map_err(|error| format!("cannot run rustc: {}", error))?;
        if !status.success() {
            return Err(format!("{} does not compile", source.display()).into());
        }
        Ok(folder.join("program"))
    }

    /// Writes an input out, and returns its path.
    pub fn write(&self, name: &str, input: &[u8]) -> Fallible<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, input).map_err(|error| format!("{}: {}", path.display(), error))?;
        Ok(path)
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
