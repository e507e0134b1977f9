//! Looks for a small input on which a program fails. It only suspects: run_all.sh judges.

use kit::case::Case;
use kit::grid::Grid;
use kit::judge::Judge;
use kit::problem::Problem;
use kit::runner::{Runner, TIME_LIMIT};
use kit::shrink::shrink;
use kit::tool::{self, Fallible};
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

const SHOWN_INPUT_BYTES: usize = 30_000;

fn main() {
    tool::main(USAGE, &["--seconds"], stress)
}

fn stress(arguments: &[OsString]) -> Fallible<i32> {
    let (problem, path, seconds) = parse(arguments).ok_or(USAGE)?;
    let folder = project::root()?.join("target/stress");
    let mut workshop = Workshop::new(&folder, "run")?;
    let judge = Judge { program: path, problem, folder: workshop.folder.join("case") };
    // Only the script sees too much memory, or why a program can't be started.
    let mut grids = problem.random_input(0);
    let mut verdict = judge.objection(&grids)?;
    let mut is_suspect = quick_check(problem, path, &mut workshop)?;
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
        if is_suspect(&grids)? {
            verdict = judge.objection(&grids)?;
        }
    }
    if let Some(verdict) = verdict {
        show(&make_small((grids, verdict), is_suspect, &judge)?, problem, tried, &folder)?;
        return Ok(1);
    }
    let [x, y, z] = largest;
    tool::report(format!("no failure in {} inputs, the largest {} x {} x {}\n", tried, x, y, z))?;
    let command = format!("./run_all.sh --{} {}", problem.name(), path.display());
    tool::report(format!("for full size and memory, run {}\n", command))?;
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

/// Whether the program looks wrong on an input. It costs one process, and the script twenty.
type Check<'a> = Box<dyn FnMut(&[Grid]) -> Fallible<bool> + 'a>;

fn quick_check<'a>(problem: Problem, path: &Path, shop: &'a mut Workshop) -> Fallible<Check<'a>> {
    let is_source = path.extension() == Some("rs".as_ref());
    // A bare name would be looked up on the PATH.
    let program = if is_source { shop.compile(path)? } else { Path::new(".").join(path) };
    let mut runner = Runner::new(&program, problem, &shop.folder.join("input.in"))?;
    Ok(Box::new(move |grids| {
        shop.write("input.in", &problem.write(grids))?;
        let (printed, expected) = (runner.run(TIME_LIMIT)?, problem.answers(grids));
        Ok(!matches!(printed, Some(printed) if output::same_lines(&printed, &expected)))
    }))
}

/// An input that the script has seen fail, and what it said.
type Failure = (Vec<Grid>, String);

fn make_small((found, verdict): Failure, mut check: Check, judge: &Judge) -> Fallible<Failure> {
    let is_plain = check(&found)?; // Too much memory, for one, shows only to the script.
    let small = shrink(judge.problem, found.clone(), |grids| {
        Ok(if is_plain { check(grids)? } else { judge.objection(grids)?.is_some() })
    })?;
    Ok(judge.objection(&small)?.map_or((found, verdict), |verdict| (small, verdict)))
}

fn show((grids, verdict): &Failure, problem: Problem, tried: usize, folder: &Path) -> Fallible<()> {
    let input = problem.write(grids);
    let shown = match input.len() {
        0..=SHOWN_INPUT_BYTES => String::from_utf8_lossy(&input),
        _ => "(it is too large to show)\n".into(),
    };
    let ways: String = grids.iter().map(|grid| problem.show(grid)).collect();
    tool::report(format!("input {} fails:\n{}{}{}", tried, shown, verdict, ways))?;
    let saved = Case::save(folder, problem, &Case::name_for(&input), &input)?.path;
    let saved = saved.strip_prefix(env::current_dir()?).unwrap_or(&saved);
    tool::report(format!("saved as {}\n", saved.display())).map(drop)
}
