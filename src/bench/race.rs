//! Compiles programs as a judge does, checks their answers, and times them as whole processes.

use kit::case::Case;
use kit::problem::Problem;
use kit::process::finish;
use kit::random::Random;
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// An empty folder for each run, so that two can't swap each other's programs.
pub struct Workshop {
    folder: PathBuf,
    programs: usize,
}

pub struct Program {
    pub name: String,
    binary: PathBuf,
}

pub struct Input {
    pub name: String,
    problem: Problem,
    path: PathBuf,
    expected: String,
}

impl Workshop {
    pub fn new() -> Fallible<Workshop> {
        let folder = Path::new(SCRATCH).join(format!("bench-{}", std::process::id()));
        fs::create_dir_all(&folder)?;
        Ok(Workshop { folder, programs: 0 })
    }

    /// Compiles a lone copy, with the same flags as run_all.sh.
    pub fn compile(&mut self, name: &str, source: &Path) -> Fallible<Program> {
        self.programs += 1;
        let copy = self.folder.join(format!("program{}.rs", self.programs));
        fs::copy(source, &copy).map_err(|error| format!("{}: {}", source.display(), error))?;
        if !Command::new("rustc").arg("-O").arg(&copy).current_dir(&self.folder).status()?.success()
        {
            return Err(format!("{} does not compile", source.display()).into());
        }
        Ok(Program {
            name: name.to_string(),
            binary: copy.with_extension(std::env::consts::EXE_EXTENSION),
        })
    }

    /// Writes out the input of one of the project's cases.
    pub fn input(&self, problem: Problem, file: &str) -> Fallible<Input> {
        let case = Case::at(&Path::new(ROOT).join("inputs").join(problem.name()).join(file))?;
        let name = Path::new(file).with_extension("").display().to_string();
        let path = self.folder.join(format!("{}-{}.in", problem.name(), name));
        fs::write(&path, case.input()?)?;
        Ok(Input { name, problem, path, expected: fs::read_to_string(case.expected)? })
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

impl Program {
    /// The file is always standard input, which the floor reads. Cubes is also given its path.
    fn command(&self, input: &Input) -> Fallible<Command> {
        let mut command = Command::new(&self.binary);
        command.stdin(File::open(&input.path)?).stdout(Stdio::piped()).stderr(Stdio::null());
        if input.problem == Problem::Cubes {
            command.arg(&input.path);
        }
        Ok(command)
    }

    pub fn solves(&self, input: &Input) -> Fallible<bool> {
        Ok(finish(self.command(input)?.spawn()?, TIME_LIMIT).map_or(false, |outcome| {
            outcome.status == Some(0)
                && outcome.stdout.split_whitespace().eq(input.expected.split_whitespace())
        }))
    }
}

/// Each program's fastest time in milliseconds, over `rounds` in which they take turns.
pub fn race(programs: &[&Program], input: &Input, rounds: usize) -> Fallible<Vec<f64>> {
    let mut fastest = vec![f64::INFINITY; programs.len()];
    let mut random = Random::new(1);
    for _ in 0..rounds {
        // A program's time depends on which one ran before it, so each round draws a new order.
        let mut waiting: Vec<usize> = (0..programs.len()).collect();
        while !waiting.is_empty() {
            let turn = waiting.swap_remove(random.below(waiting.len()));
            let mut command = programs[turn].command(input)?;
            let start = Instant::now();
            let status = command.output()?.status;
            fastest[turn] = fastest[turn].min(start.elapsed().as_secs_f64() * 1000.0);
            if !status.success() {
                return Err(format!("{} failed on {}", programs[turn].name, input.name).into());
            }
        }
    }
    Ok(fastest)
}
