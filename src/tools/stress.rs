//! Looks for a small input on which a program fails. It only suspects: run_all.sh judges.

use kit::case::Case;
use kit::grid::Grid;
use kit::judge::Judge;
use kit::problem::Problem;
use kit::runner::{Runner, TIME_LIMIT};
use kit::shrink::shrink;
use kit::tool::{self, Fallible, Stop};
use kit::workshop::Workshop;
use kit::{output, project};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::time::Instant;

const USAGE: &str = "usage: cargo run --example stress {cubes,jelly} PROGRAM [--seconds N]

Runs PROGRAM against the reference solver on random inputs within the statement, small ones first,
the same on every run. A .rs file is compiled alone, and any other is run as it is. ./run_all.sh
judges the first input, and any that looks wrong. A failing input is made smaller, shown and saved
under target/stress, and the exit status is 1. Otherwise it is 0, after N seconds, or else ten.";

const INPUT: &str = "input.in";
const SHOWN_INPUT_BYTES: usize = 30_000;

fn main() {
    tool::main(USAGE, &["--seconds"], stress)
}

fn stress(arguments: &[OsString]) -> Fallible<i32> {
    let (problem, path, seconds) = parse(arguments).ok_or(Stop::WrongArguments)?;
    let folder = project::root()?.join("target/stress");
    let mut workshop = Workshop::new(&folder, "run")?;
    let judge = Judge { program: path, problem, folder: workshop.folder.join("case") };
    // Only the script sees too much memory, or why a program can't be started.
    let mut grids = problem.random_input(0);
    let mut verdict = judge.objection(&grids)?;
    let mut attempt = Attempt::new(problem, path, &mut workshop)?;
    let (begun, mut reported, mut tried, mut largest) = (Instant::now(), 0, 1, grids[0].size);
    while verdict.is_none() && begun.elapsed().as_secs_f64() < seconds {
        if begun.elapsed().as_secs() > reported {
            reported = begun.elapsed().as_secs();
            tool::remark(&format!("{:2} s: {} inputs passed", reported, tried));
        }
        grids = problem.random_input(tried);
        tried += 1;
        let sizes = grids.iter().map(|grid| grid.size).chain([largest]);
        largest = sizes.max_by_key(|[x, y, z]| x * y * z).unwrap_or(largest);
        if attempt.is_suspect(&grids)? {
            verdict = judge.objection(&grids)?;
        }
    }
    if let Some(verdict) = verdict {
        let failure = make_small(Failure { grids, verdict }, &mut attempt, &judge)?;
        show(&failure, problem, tried, &folder)?;
        return Ok(1);
    }
    let [x, y, z] = largest;
    tool::report(&format!("no failure in {} inputs, the largest {} x {} x {}\n", tried, x, y, z))?;
    let command = format!("./run_all.sh --{} {}", problem.name(), path.display());
    tool::report(&format!("for full size and memory, run {}\n", command))?;
    Ok(0)
}

fn parse(arguments: &[OsString]) -> Option<(Problem, &Path, f64)> {
    let (name, path, seconds) = match arguments {
        [name, path] if path != "--seconds" => (name, path, 10.0),
        [name, path, flag, n] | [name, flag, n, path] | [flag, n, name, path]
            if flag == "--seconds" =>
        {
            (name, path, n.to_str()?.parse().ok().filter(|&n: &f64| n > 0.0 && n.is_finite())?)
        }
        _ => return None,
    };
    let problem = Problem::BOTH.into_iter().find(|problem| name == problem.name())?;
    Some((problem, Path::new(path), seconds))
}

/// The user's program, in the quick loop.
struct Attempt<'a> {
    problem: Problem,
    runner: Runner,
    workshop: &'a Workshop,
}

impl<'a> Attempt<'a> {
    fn new(problem: Problem, path: &Path, workshop: &'a mut Workshop) -> Fallible<Attempt<'a>> {
        let program = match path.extension() {
            Some(extension) if extension == "rs" => workshop.compile(path)?,
            // A bare name would be looked up on the PATH.
            _ => Path::new(".").join(path),
        };
        let runner = Runner::new(&program, problem, &workshop.folder.join(INPUT))?;
        Ok(Attempt { problem, runner, workshop })
    }

    fn is_suspect(&mut self, grids: &[Grid]) -> Fallible<bool> {
        self.workshop.write(INPUT, &self.problem.write(grids))?;
        let (printed, expected) = (self.runner.run(TIME_LIMIT)?, self.problem.answers(grids));
        Ok(!matches!(printed, Some(printed) if output::same_lines(&printed, &expected)))
    }
}

struct Failure {
    grids: Vec<Grid>,
    /// What the script says.
    verdict: String,
}

/// The result is always an input that the script has seen fail.
fn make_small(failure: Failure, attempt: &mut Attempt, judge: &Judge) -> Fallible<Failure> {
    let (problem, found) = (judge.problem, failure.grids.clone());
    let grids = if attempt.is_suspect(&found)? {
        shrink(problem, found, |grids| attempt.is_suspect(grids))?
    } else {
        shrink(problem, found, |grids| Ok(judge.objection(grids)?.is_some()))?
    };
    Ok(judge.objection(&grids)?.map_or(failure, |verdict| Failure { grids, verdict }))
}

fn show(failure: &Failure, problem: Problem, number: usize, folder: &Path) -> Fallible<()> {
    let input = problem.write(&failure.grids);
    let shown = match input.len() {
        0..=SHOWN_INPUT_BYTES => String::from_utf8_lossy(&input),
        _ => "(it is too large to show)\n".into(),
    };
    let ways: String = failure.grids.iter().map(|grid| problem.show(grid)).collect();
    tool::report(&format!("input {} fails:\n{}{}{}", number, shown, failure.verdict, ways))?;
    let saved = Case::save(folder, problem, &Case::name_for(&input), &input)?.path;
    let saved = saved.strip_prefix(env::current_dir()?).unwrap_or(&saved);
    tool::report(&format!("saved as {}\n", saved.display()))
}
