//! Builds a program, feeds it and judges its output, all as run_all.sh does.

use crate::problem::Problem;
use crate::process::{finish, has_ended, End, Outcome, MAX_OUTPUT};
use crate::text::decode;
use crate::tool::Fallible;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::Duration;

pub const TIME_LIMIT: Duration = Duration::from_millis(1800);

/// A folder for one run of a command, so that two can't swap each other's programs.
pub struct Workshop {
    folder: PathBuf,
    programs: usize,
}

impl Workshop {
    /// Makes `parent/KIND-PID`, and clears those that interrupted runs have left.
    pub fn new(parent: &Path, kind: &str) -> Fallible<Workshop> {
        let unwritable = |error| format!("cannot write in {}: {}", parent.display(), error);
        fs::create_dir_all(parent).map_err(unwritable)?;
        for entry in fs::read_dir(parent)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let owner = name.strip_prefix(&format!("{}-", kind)).and_then(|id| id.parse().ok());
            if matches!(owner, Some(id) if id == process::id() || has_ended(id)) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = parent.join(format!("{}-{}", kind, process::id()));
        fs::create_dir(&folder).map_err(unwritable)?;
        Ok(Workshop { folder, programs: 0 })
    }

    /// Compiles a lone copy, in a folder of its own.
    pub fn compile(&mut self, source: &Path) -> Fallible<Program> {
        let text = fs::read(source).map_err(|error| format!("{}: {}", source.display(), error))?;
        self.programs += 1;
        let folder = self.folder.join(self.programs.to_string());
        let name = source.file_name().unwrap_or_default();
        fs::create_dir(&folder).and_then(|()| fs::write(folder.join(name), text))?;
        let flags = ["-O", "--edition", "2021", "-A", "warnings", "--crate-name", "program", "--"];
        let rustc = Command::new("rustc").args(flags).arg(name).current_dir(&folder).status();
        if !rustc.map_err(|error| format!("cannot run rustc: {}", error))?.success() {
            return Err(format!("{} does not compile", source.display()).into());
        }
        Ok(Program { path: folder.join("program") })
    }

    /// A `.rs` file is compiled, and any other is run as it is.
    pub fn build(&mut self, path: &Path) -> Fallible<Program> {
        if path.extension() == Some("rs".as_ref()) {
            return self.compile(path);
        }
        fs::metadata(path).map_err(|error| format!("{}: {}", path.display(), error))?;
        // A bare name would be looked up on the PATH.
        Ok(Program { path: Path::new(".").join(path) })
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

pub struct Program {
    path: PathBuf,
}

impl Program {
    /// The file is always standard input, and Cubes is also given its path.
    pub fn command(&self, problem: Problem, input: &Path) -> Fallible<Command> {
        let mut command = Command::new(&self.path);
        command.stdin(File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        if problem == Problem::Cubes {
            command.arg(input);
        }
        Ok(command)
    }

    pub fn run(&self, problem: Problem, input: &Path, limit: Duration) -> Fallible<Outcome> {
        let unfit = |why: &str| format!("{} cannot be run: {}", self.path.display(), why.trim());
        let hint = "it must be a .rs file, a built program, or an executable script with a #! line";
        let child = self.command(problem, input)?.spawn();
        let outcome =
            finish(child.map_err(|error| unfit(&format!("{}; {}", error, hint)))?, limit)?;
        // These two are how a shell, or `env`, says that it could not start a program.
        match outcome.end {
            End::Status(126 | 127) if !outcome.stderr.is_empty() => {
                Err(unfit(&outcome.stderr).into())
            }
            _ => Ok(outcome),
        }
    }
}

/// What is wrong with a run, if anything.
pub fn fault(outcome: &Outcome, expected: &str) -> Option<String> {
    match outcome.end {
        _ if outcome.stdout.len() >= MAX_OUTPUT => Some("its output passed 16 MB".to_string()),
        End::Status(0) if normalise(&outcome.stdout) == normalise(expected) => None,
        End::Status(0) => Some("a wrong answer".to_string()),
        _ if outcome.stderr.len() >= MAX_OUTPUT => Some("its standard error passed 16 MB".into()),
        End::Late(_) => Some(format!("too slow, {}", outcome.end)),
        crash => Some(format!("a crash, {}", crash)),
    }
}

/// Drops the byte-order mark and the blanks at the end of each line and of the text.
fn normalise(text: &str) -> String {
    let text = decode(text.as_bytes());
    let lines = text.split('\n').map(|line| line.trim_end_matches(&[' ', '\t', '\r'][..]));
    lines.collect::<Vec<_>>().join("\n").trim_end_matches('\n').to_string()
}
