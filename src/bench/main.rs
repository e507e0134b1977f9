//! The benchmark: who races whom, on which inputs, and for how long.

mod race;
mod table;

use kit::jelly::generate::{shapes, FAMILIES};
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::project;
use kit::runner::RAISE_STACK;
use kit::tool::{self, Fallible};
use kit::workshop::Workshop;
use race::{race, Entrant, Heat, Input};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const USAGE: &str = "usage: cargo bench [-- FILE.rs...]

Races our solutions against the yardsticks, in about 90 s. Given a solution to either problem,
it races that against ours instead, in about 15 s, on the inputs within the statement and on any
large maze that it solves. The column `copy` is ours again: its distance from ours is noise.";

const MAZES: [&str; 4] = ["judge-sized", "many-cases", "big-maze", "open-maze"];
const QUICK: Duration = Duration::from_secs(15);
/// An environment variable, set once the benchmark has restarted itself.
const USERS_FOLDER: &str = "BENCH_USERS_FOLDER";

fn main() {
    // Only `cargo bench` passes this flag. `cargo test --all-targets` comes here without it.
    if env::args_os().any(|word| word == "--bench") {
        tool::main(USAGE, &[], bench)
    }
}

fn bench(files: &[OsString]) -> Fallible<i32> {
    if env::var_os(USERS_FOLDER).is_none() {
        return restart_with_a_deep_stack();
    }
    let workshop = &mut Workshop::new(&project::root()?.join("target/tmp"), "bench")?;
    tool::print("Times are in ms: the fastest run of each program, as they take turns.\n")?;
    if files.is_empty() {
        race_yardsticks(workshop)?;
    } else {
        race_rivals(workshop, files)?;
    }
    Ok(0)
}

/// The entrants inherit the limit from us, since a shell in front of each would be timed with it.
fn restart_with_a_deep_stack() -> Fallible<i32> {
    let mut bash = Command::new("bash");
    bash.args(["-c", &format!("{}; exec \"$0\" \"$@\"", RAISE_STACK)]).arg(env::current_exe()?);
    // Cargo has moved to the project's root, but PWD still says where the user is.
    bash.args(env::args_os().skip(1)).env(USERS_FOLDER, env::var_os("PWD").unwrap_or_default());
    Ok(bash.status().map_err(|error| format!("cannot run bash: {}", error))?.code().unwrap_or(1))
}

fn race_yardsticks(workshop: &mut Workshop) -> Fallible<()> {
    let floor = own(workshop, "floor", "bench/yardsticks/floor.rs")?;
    let cubes = own(workshop, "ours", "bin/cubes.rs")?;
    let jelly = own(workshop, "ours", "bin/jelly.rs")?;
    let bricks = own(workshop, "bricks", "variants/jelly_bricks.rs")?;
    let heap = own(workshop, "heap", "bench/yardsticks/jelly_heap.rs")?;
    let buckets = own(workshop, "buckets", "bench/yardsticks/jelly_buckets.rs")?;
    let bfs = own(workshop, "textbook", "bench/yardsticks/cubes_bfs.rs")?;
    let shapes = shapes();
    let (families, awkward) = shapes.split_at(FAMILIES);
    for (title, problem, entrants, recipes, seconds) in [
        ("Jelly", Jelly, vec![&floor, &jelly, &bricks, &heap, &buckets], families, 45),
        ("Jelly, awkward", Jelly, vec![&floor, &jelly, &bricks, &buckets], awkward, 15),
        ("Cubes", Cubes, vec![&floor, &cubes, &bfs], &MAZES[..], 10),
    ] {
        let mut heats = qualify(&entrants[1..], inputs(workshop, problem, recipes)?)?;
        // The floor solves nothing, and takes part all the same.
        heats.iter_mut().for_each(|heat| heat.fastest.insert(0, Some(f64::INFINITY)));
        race(&entrants, &mut heats, Instant::now() + Duration::from_secs(seconds))?;
        tool::print(format!("\n{}", table::table(title, &entrants, 1, &heats)))?;
    }
    Ok(())
}

fn race_rivals(workshop: &mut Workshop, files: &[OsString]) -> Fallible<()> {
    let mut deadline = Instant::now();
    let rivals = files.iter().map(|file| rival(workshop, Path::new(file)));
    let rivals: Vec<(Problem, Entrant)> = rivals.collect::<Fallible<_>>()?;
    for (title, problem, recipes) in [("Jelly", Jelly, &shapes()[..]), ("Cubes", Cubes, &MAZES)] {
        let theirs: Vec<&Entrant> =
            rivals.iter().filter(|rival| rival.0 == problem).map(|rival| &rival.1).collect();
        if theirs.is_empty() {
            continue;
        }
        let source = format!("bin/{}.rs", problem.name());
        let mut ours = vec![own(workshop, "ours", &source)?, own(workshop, "copy", &source)?];
        if problem == Jelly {
            ours.push(own(workshop, "bricks", "variants/jelly_bricks.rs")?);
        }
        let entrants: Vec<&Entrant> = ours.iter().chain(theirs).collect();
        let mut inputs = inputs(workshop, problem, recipes)?;
        inputs.retain(|input| input.within_statement || problem == Cubes);
        let mut heats = qualify(&entrants, inputs)?;
        heats.retain(|heat| heat.fastest[ours.len()..].iter().any(Option::is_some));
        deadline += QUICK;
        race(&entrants, &mut heats, deadline)?;
        tool::print(format!("\n{}", table::table(title, &entrants, 0, &heats)))?;
    }
    Ok(())
}

fn inputs(workshop: &Workshop, problem: Problem, recipes: &[&str]) -> Fallible<Vec<Input>> {
    recipes.iter().map(|name| Input::new(workshop, problem, &format!("{}.gen", name))).collect()
}

/// Checks each entrant's answers. One that fails on an input, and is allowed to, sits it out.
fn qualify(entrants: &[&Entrant], inputs: Vec<Input>) -> Fallible<Vec<Heat>> {
    let heat = |input: Input| {
        let mut fastest = Vec::new();
        for entrant in entrants {
            let solves = entrant.solves(&input)?;
            if !solves && entrant.must_solve(&input) {
                return Err(format!("{} does not pass {}", entrant.name, input.name).into());
            }
            fastest.push(solves.then(|| f64::INFINITY));
        }
        Ok(Heat { input, fastest })
    };
    inputs.into_iter().map(heat).collect()
}

fn own(workshop: &mut Workshop, name: &str, file: &str) -> Fallible<Entrant> {
    let program = workshop.compile(&project::root()?.join("src").join(file))?;
    Ok(Entrant { name: name.to_string(), program, statement_only: file.starts_with("variants/") })
}

/// Compiles a user's file, and finds out which problem it solves.
fn rival(workshop: &mut Workshop, path: &Path) -> Fallible<(Problem, Entrant)> {
    let folder = env::var_os(USERS_FOLDER).unwrap_or_default();
    let program = workshop.compile(&Path::new(&folder).join(path))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let rival = Entrant { name, program, statement_only: true };
    for (problem, sample) in [(Jelly, "example.in"), (Cubes, "sample.in")] {
        if rival.solves(&Input::new(workshop, problem, sample)?)? {
            return Ok((problem, rival));
        }
    }
    Err(format!("{} passes neither jelly/example nor cubes/sample", path.display()).into())
}
