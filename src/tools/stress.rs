//! Looks for a small input on which a program fails.

use kit::case::Case;
use kit::grid::Grid;
use kit::problem::Problem;
use kit::process::Outcome;
use kit::program::{fault, Program, Workshop, TIME_LIMIT};
use kit::tool::{self, Fallible, Stop};
use std::collections::hash_map::DefaultHasher;
use std::env;
use std::ffi::OsString;
use std::hash::Hasher;
use std::path::Path;
use std::time::Instant;

const USAGE: &str = "usage: cargo run --example stress {cubes,jelly} PROGRAM

Runs PROGRAM against the reference solver on random inputs within the statement, small ones first,
the same on every run. A .rs file is compiled alone, and any other is run as it is. At the first
failure it shows the case, saves it under target/stress, and exits with 1. Otherwise it stops after
about ten seconds, and exits with 0.";

const SECONDS: u64 = 10;
const SHOWN_INPUT_BYTES: usize = 30_000;
const SHOWN_LINES: usize = 20;
const SHOWN_WIDTH: usize = 200;

fn main() {
    tool::main(USAGE, stress)
}

fn stress(arguments: &[OsString]) -> Fallible<i32> {
    let (problem, path) = match arguments {
        [name, path] if name == "cubes" => (Problem::Cubes, Path::new(path)),
        [name, path] if name == "jelly" => (Problem::Jelly, Path::new(path)),
        _ => return Err(Stop::WrongArguments.into()),
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/stress");
    let mut workshop = Workshop::new(&folder, "run")?;
    let attempt = Attempt { problem, program: workshop.build(path)?, workshop };
    let (begun, mut seconds, mut tried) = (Instant::now(), 0, 0);
    while seconds < SECONDS {
        let failure = attempt.fails_on(problem.random_input(tried))?;
        tried += 1;
        if let Some(failure) = failure {
            show(&attempt.narrow(failure)?, problem, tried, &folder)?;
            return Ok(1);
        }
        if begun.elapsed().as_secs() > seconds {
            seconds = begun.elapsed().as_secs();
            tool::remark(&format!("{:2} s: {} inputs passed", seconds, tried));
        }
    }
    tool::report(&format!("no failure in {} inputs\n", tried))?;
    Ok(0)
}

struct Attempt {
    problem: Problem,
    program: Program,
    workshop: Workshop,
}

struct Failure {
    grids: Vec<Grid>,
    fault: String,
    expected: String,
    outcome: Outcome,
}

impl Attempt {
    fn fails_on(&self, grids: Vec<Grid>) -> Fallible<Option<Failure>> {
        let input = self.problem.write(&grids);
        let expected = self.problem.reference(&input)?;
        let path = self.workshop.write("input.in", &input)?;
        let outcome = self.program.run(self.problem, &path, TIME_LIMIT)?;
        Ok(fault(&outcome, &expected).map(|fault| Failure { grids, fault, expected, outcome }))
    }

    /// Keeps as few mazes as still fail: the smallest that fails alone, if there is one. A bug may
    /// need more, as when one maze's marks are left over for the next.
    fn narrow(&self, mut failure: Failure) -> Fallible<Failure> {
        let mut alone = failure.grids.clone();
        alone.sort_by_key(|maze| maze.size);
        for maze in alone.into_iter().filter(|_| failure.grids.len() > 1) {
            if let Some(single) = self.fails_on(vec![maze])? {
                return Ok(single);
            }
        }
        let mut next = 0;
        while failure.grids.len() > 1 && next < failure.grids.len() {
            let mut fewer = failure.grids.clone();
            fewer.remove(next);
            match self.fails_on(fewer)? {
                Some(smaller) => {
                    failure = smaller;
                    next = 0;
                }
                None => next += 1,
            }
        }
        Ok(failure)
    }
}

fn show(failure: &Failure, problem: Problem, number: usize, folder: &Path) -> Fallible<()> {
    let input = problem.write(&failure.grids);
    let mut text = format!("input {} fails: {}\n", number, failure.fault);
    text += &match input.len() {
        0..=SHOWN_INPUT_BYTES => String::from_utf8_lossy(&input),
        _ => "(it is too large to show)\n".into(),
    };
    text += &labelled("expected", &failure.expected);
    text += &labelled("printed", &failure.outcome.stdout);
    if !failure.outcome.stderr.is_empty() {
        text += &labelled("standard error", &failure.outcome.stderr);
    }
    for grid in &failure.grids {
        text += &problem.show(grid, &problem.solve(grid));
    }
    tool::report(&text)?;
    // Named for its contents, so that it never replaces another.
    let mut hasher = DefaultHasher::new();
    hasher.write(&input);
    let saved =
        Case::save(folder, problem, &format!("{:08x}", hasher.finish() >> 32), &input)?.path;
    let saved = saved.strip_prefix(env::current_dir()?).unwrap_or(&saved);
    tool::report(&format!("saved as {}\n", saved.display()))
}

/// A program's output, safe for a terminal. A long one is shown from its panic, or else its end.
fn labelled(label: &str, output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let panic = lines.iter().position(|line| line.contains("panicked at"));
    let first = panic.unwrap_or(lines.len()).min(lines.len().saturating_sub(SHOWN_LINES));
    let visible = |line: &&str| {
        let letters = line.chars().take(SHOWN_WIDTH).map(|letter| match letter {
            ' '..='~' => letter.to_string(),
            _ => letter.escape_debug().to_string(),
        });
        letters.chain(line.chars().nth(SHOWN_WIDTH).map(|_| " [cut]".to_string())).collect()
    };
    let cut = |is_cut: bool| is_cut.then(|| "[cut]".to_string());
    let mut shown: Vec<String> = cut(first > 0).into_iter().collect();
    shown.extend(lines[first..].iter().take(SHOWN_LINES).map(visible));
    shown.extend(cut(first + SHOWN_LINES < lines.len()));
    match &shown[..] {
        [] => format!("{}: (nothing)\n", label),
        [line] => format!("{}: {}\n", label, line),
        _ => format!("{}:\n    {}\n", label, shown.join("\n    ")),
    }
}
