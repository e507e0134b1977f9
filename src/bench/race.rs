//! Checks the answers of programs, and times them as whole processes.

use crate::table::Row;
use kit::case::Case;
use kit::problem::Problem;
use kit::random::Random;
use kit::runner::{Origin, Runner, TIME_LIMIT};
use kit::tool::Fallible;
use kit::workshop::Workshop;
use kit::{output, project};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// For an input that a program must solve. A slow one is no less welcome to race.
const GENEROUS_LIMIT: Duration = Duration::from_secs(10);
const FEWEST_ROUNDS: u32 = 2;

pub struct Entrant {
    pub name: String,
    pub program: PathBuf,
    pub duty: Duty,
}

/// What an entrant has to solve.
#[derive(Clone, Copy, PartialEq)]
pub enum Duty {
    Everything,
    /// It sits out any other input that it fails on.
    WithinStatement,
    /// It only reads its input, and takes part all the same.
    Nothing,
}

pub struct Input {
    name: String,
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
    /// Whether it takes part on an input. To fail in its duty is a fault.
    fn qualifies(&self, input: &Input) -> Fallible<bool> {
        if self.duty == Duty::Nothing || self.solves(input)? {
            Ok(true)
        } else if self.must_solve(input) {
            Err(format!("{} does not pass {}", self.name, input.name).into())
        } else {
            Ok(false)
        }
    }

    fn must_solve(&self, input: &Input) -> bool {
        match self.duty {
            Duty::Everything => true,
            Duty::WithinStatement => input.within_statement,
            Duty::Nothing => false,
        }
    }

    pub fn solves(&self, input: &Input) -> Fallible<bool> {
        let limit = if self.must_solve(input) { GENEROUS_LIMIT } else { TIME_LIMIT };
        // A rival needn't keep to DMOJ's limits either.
        let origin = Origin::Given;
        let runner = Runner { program: self.program.clone(), origin, problem: input.problem };
        match runner.run(&input.path, limit)?.and_then(|run| run.answer()) {
            Some(answer) => Ok(output::words(&answer) == output::words(&input.expected)),
            None => Ok(false),
        }
    }

    /// With no limit or cap, which would be timed with it. It has passed this input within them.
    fn time(&self, input: &Input) -> Fallible<Duration> {
        let mut command = Command::new(&self.program);
        command.args(input.problem.argument(&input.path)).stdin(File::open(&input.path)?);
        let begun = Instant::now();
        if !command.stderr(Stdio::null()).output()?.status.success() {
            return Err(format!("{} failed on {}", self.name, input.name).into());
        }
        Ok(begun.elapsed())
    }
}

/// The race on one input.
pub struct Heat {
    input: Input,
    /// The entrants that take part, by their places in the list of all.
    pub qualified: Vec<usize>,
    /// Each entrant's times so far.
    times: Vec<Vec<Duration>>,
    rounds: u32,
    spent: Duration,
}

impl Heat {
    /// Checks each entrant's answer.
    pub fn new(entrants: &[&Entrant], input: Input) -> Fallible<Heat> {
        let mut qualified = Vec::new();
        for (place, entrant) in entrants.iter().enumerate() {
            if entrant.qualifies(&input)? {
                qualified.push(place);
            }
        }
        let times = vec![Vec::new(); entrants.len()];
        Ok(Heat { input, qualified, times, rounds: 0, spent: Duration::ZERO })
    }

    /// A program's time depends on which one ran before it, so each round draws a new order.
    fn run_round(&mut self, entrants: &[&Entrant], random: &mut Random) -> Fallible<()> {
        let begun = Instant::now();
        let mut waiting = self.qualified.clone();
        while !waiting.is_empty() {
            let place = waiting.swap_remove(random.below(waiting.len()));
            self.times[place].push(entrants[place].time(&self.input)?);
        }
        self.rounds += 1;
        self.spent += begun.elapsed();
        Ok(())
    }

    pub fn row(&self) -> Row {
        Row::new(&self.input.name, &self.times)
    }
}

/// Runs rounds until the deadline, going from input to input so that a busy spell is shared among
/// them all. The next is the one that has had the least, as rounds × time: a quick input, where
/// noise counts for more, gets more rounds, but a slow one isn't starved.
pub fn race(entrants: &[&Entrant], heats: &mut [Heat], deadline: Instant) -> Fallible<()> {
    let mut random = Random::new(1);
    for _ in 0..FEWEST_ROUNDS {
        for heat in heats.iter_mut() {
            heat.run_round(entrants, &mut random)?;
        }
    }

    while Instant::now() < deadline {
        match heats.iter_mut().min_by_key(|heat| heat.spent * heat.rounds) {
            Some(heat) => heat.run_round(entrants, &mut random)?,
            None => break,
        }
    }
    Ok(())
}
