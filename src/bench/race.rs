//! Checks the answers of programs, and times them as whole processes.

use kit::case::Case;
use kit::problem::Problem;
use kit::random::Random;
use kit::runner::{Runner, TIME_LIMIT};
use kit::tool::Fallible;
use kit::workshop::Workshop;
use kit::{output, project};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// For an input that a program must solve. A slow one is no less welcome to race.
const GENEROUS_LIMIT: Duration = Duration::from_secs(10);
const FEWEST_ROUNDS: usize = 2;

pub struct Entrant {
    pub name: String,
    pub program: PathBuf,
    /// Whether it is allowed to fail on an input outside the statement.
    pub statement_only: bool,
}

pub struct Input {
    pub name: String,
    pub within_statement: bool,
    problem: Problem,
    path: PathBuf,
    expected: String,
}

impl Input {
    /// Writes out the input of one of the project's cases.
    pub fn new(workshop: &Workshop, problem: Problem, file: &str) -> Fallible<Input> {
        let case = Case::at(&project::root()?.join("inputs").join(problem.name()).join(file))?;
        let bytes = case.input()?;
        Ok(Input {
            name: Path::new(file).with_extension("").display().to_string(),
            within_statement: problem.outside_statement(&bytes)?.is_none(),
            problem,
            path: workshop.write(&format!("{}-{}", problem.name(), file), &bytes)?,
            expected: fs::read_to_string(case.expected)?,
        })
    }
}

impl Entrant {
    pub fn must_solve(&self, input: &Input) -> bool {
        input.within_statement || !self.statement_only
    }

    pub fn solves(&self, input: &Input) -> Fallible<bool> {
        let limit = if self.must_solve(input) { GENEROUS_LIMIT } else { TIME_LIMIT };
        let run = Runner::new(&self.program, input.problem, &input.path)?.run(limit)?;
        match run.and_then(|run| run.answer()) {
            Some(answer) => Ok(output::words(&answer) == output::words(&input.expected)),
            None => Ok(false),
        }
    }

    fn milliseconds(&self, input: &Input) -> Fallible<f64> {
        let mut command = Command::new(&self.program);
        command.args(input.problem.argument(&input.path)).stdin(File::open(&input.path)?);
        let begun = Instant::now();
        if !command.stderr(Stdio::null()).output()?.status.success() {
            return Err(format!("{} failed on {}", self.name, input.name).into());
        }
        Ok(begun.elapsed().as_secs_f64() * 1000.0)
    }
}

/// The race on one input.
pub struct Heat {
    pub input: Input,
    /// Each entrant's fastest time in milliseconds, or `None` if it takes no part.
    pub fastest: Vec<Option<f64>>,
}

/// Runs rounds until the deadline, going from input to input so that a busy spell is shared among
/// them all. The next is the one that has had the least, as rounds × time: a quick input, where
/// noise counts for more, gets more rounds, but a slow one isn't starved.
pub fn race(entrants: &[&Entrant], heats: &mut [Heat], deadline: Instant) -> Fallible<()> {
    let (mut rounds, mut spent) = (vec![0; heats.len()], vec![Duration::ZERO; heats.len()]);
    let mut random = Random::new(1);
    for round in 0.. {
        let next = match (0..heats.len()).min_by_key(|&heat| spent[heat] * rounds[heat]) {
            _ if round < FEWEST_ROUNDS * heats.len() => round % heats.len(),
            Some(next) if Instant::now() < deadline => next,
            _ => break,
        };
        let (heat, begun) = (&mut heats[next], Instant::now());
        // A program's time depends on which one ran before it, so each round draws a new order.
        let mut waiting: Vec<usize> = (0..entrants.len()).collect();
        while !waiting.is_empty() {
            let turn = waiting.swap_remove(random.below(waiting.len()));
            if let Some(fastest) = &mut heat.fastest[turn] {
                *fastest = fastest.min(entrants[turn].milliseconds(&heat.input)?);
            }
        }
        rounds[next] += 1;
        spent[next] += begun.elapsed();
    }
    Ok(())
}
