//! The benchmark: who races whom, on which inputs, and for how long.

mod race;
mod table;

use kit::jelly::generate::{shapes, FAMILIES};
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::project;
use kit::runner::MEMORY_LIMIT_KB;
use kit::tool::{self, Fallible, Fault};
use kit::workshop::{is_rust, Workshop};
use race::{race, Duty, Entrant, Heat, Input};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use table::{table, Row};

const USAGE: &str = "usage: cargo bench [-- FILE.rs...]

Races our solutions against the yardsticks, in about 80 s. `floor` only reads its input, `bricks` is
the variant, and the others are textbook searches. A `-` marks an input that a program doesn't take.

Given a solution to either problem, it races that against ours instead, in about 15 s, on the inputs
within the statement and on any large maze that it solves. Its answers are checked first, on Linux
within 1 GB of memory. The column `copy` is ours again: its distance from ours is noise.";

const MAZES: [&str; 4] = ["judge-sized", "many-cases", "big-maze", "open-maze"];
/// The name of the entrant that the others are compared with.
const OURS: &str = "ours";
const QUICK: Duration = Duration::from_secs(15);
/// An environment variable, set once the benchmark has restarted itself.
const USERS_FOLDER: &str = "BENCH_USERS_FOLDER";

fn main() {
    // Only `cargo bench` passes this flag. `cargo test --all-targets` comes here without it.
    if env::args_os().any(|word| word == "--bench") {
        tool::main(USAGE, &[], bench)
    }
}

fn bench(files: &[OsString]) -> Result<i32, Fault> {
    if let Some(file) = files.iter().map(Path::new).find(|file| !is_rust(file)) {
        return Err(format!("the benchmark takes a .rs file, not {:?}", file).into());
    }
    if env::var_os(USERS_FOLDER).is_none() {
        return Ok(restart_with_a_deep_stack()?);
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
    // Cargo has moved to the project's root, but PWD still says where the user is.
    let users_folder = env::var_os("PWD").unwrap_or_default();
    // As the meter does it.
    let raise_stack = format!("ulimit -S -s {} 2>&- || ulimit -S -s hard 2>&-", MEMORY_LIMIT_KB);
    let status = Command::new("bash")
        .args(["-c", &format!("{}; exec \"$0\" \"$@\"", raise_stack)])
        .arg(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env(USERS_FOLDER, users_folder)
        .status()
        .map_err(|error| format!("cannot run bash: {}", error))?;
    Ok(status.code().unwrap_or(1))
}

fn race_yardsticks(workshop: &mut Workshop) -> Fallible<()> {
    let floor = own(workshop, "floor", "bench/yardsticks/floor.rs", Duty::Nothing)?;
    let cubes = own(workshop, OURS, "bin/cubes.rs", Duty::Everything)?;
    let jelly = own(workshop, OURS, "bin/jelly.rs", Duty::Everything)?;
    let bricks = bricks(workshop)?;
    let heap = own(workshop, "heap", "bench/yardsticks/jelly_heap.rs", Duty::Everything)?;
    let buckets = own(workshop, "buckets", "bench/yardsticks/jelly_buckets.rs", Duty::Everything)?;
    let bfs = own(workshop, "textbook", "bench/yardsticks/cubes_bfs.rs", Duty::Everything)?;

    let shapes = shapes();
    let (families, awkward) = shapes.split_at(FAMILIES);
    for (title, problem, entrants, recipes, seconds) in [
        ("Jelly", Jelly, vec![&floor, &jelly, &bricks, &heap, &buckets], families, 45),
        ("Jelly, awkward", Jelly, vec![&floor, &jelly, &bricks, &buckets], awkward, 15),
        ("Cubes", Cubes, vec![&floor, &cubes, &bfs], &MAZES[..], 10),
    ] {
        let mut heats = heats(&entrants, inputs(workshop, problem, recipes)?)?;
        race(&entrants, &mut heats, Instant::now() + Duration::from_secs(seconds))?;
        print_results(title, &entrants, &heats)?;
    }
    Ok(())
}

fn race_rivals(workshop: &mut Workshop, files: &[OsString]) -> Fallible<()> {
    let mut deadline = Instant::now();
    let mut jelly_rivals = Vec::new();
    let mut cubes_rivals = Vec::new();
    for file in files {
        match rival(workshop, Path::new(file))? {
            (Jelly, rival) => jelly_rivals.push(rival),
            (Cubes, rival) => cubes_rivals.push(rival),
        }
    }

    for (title, problem, rivals, recipes) in
        [("Jelly", Jelly, jelly_rivals, &shapes()[..]), ("Cubes", Cubes, cubes_rivals, &MAZES)]
    {
        if rivals.is_empty() {
            continue;
        }
        let ours = our_team(workshop, problem)?;
        let entrants: Vec<&Entrant> = ours.iter().chain(&rivals).collect();

        let mut inputs = inputs(workshop, problem, recipes)?;
        inputs.retain(|input| input.within_statement || problem == Cubes);
        let mut heats = heats(&entrants, inputs)?;
        let first_rival = ours.len();
        heats.retain(|heat| heat.qualified.iter().any(|&place| place >= first_rival));

        deadline += QUICK;
        race(&entrants, &mut heats, deadline)?;
        print_results(title, &entrants, &heats)?;
    }
    Ok(())
}

fn inputs(workshop: &Workshop, problem: Problem, recipes: &[&str]) -> Fallible<Vec<Input>> {
    recipes.iter().map(|name| Input::new(workshop, problem, &format!("{}.gen", name))).collect()
}

fn heats(entrants: &[&Entrant], inputs: Vec<Input>) -> Fallible<Vec<Heat>> {
    inputs.into_iter().map(|input| Heat::new(entrants, input)).collect()
}

fn print_results(title: &str, entrants: &[&Entrant], heats: &[Heat]) -> Fallible<()> {
    let names: Vec<&str> = entrants.iter().map(|entrant| entrant.name.as_str()).collect();
    let ours = names.iter().position(|&name| name == OURS).ok_or("ours is not in the race")?;
    let rows: Vec<Row> = heats.iter().map(Heat::row).collect();
    tool::print(format!("\n{}", table(title, &names, ours, &rows)))
}

/// Those that a rival races against.
fn our_team(workshop: &mut Workshop, problem: Problem) -> Fallible<Vec<Entrant>> {
    let file = format!("bin/{}.rs", problem.name());
    let mut team = vec![
        own(workshop, OURS, &file, Duty::Everything)?,
        own(workshop, "copy", &file, Duty::Everything)?,
    ];
    if problem == Jelly {
        team.push(bricks(workshop)?);
    }
    Ok(team)
}

fn bricks(workshop: &mut Workshop) -> Fallible<Entrant> {
    own(workshop, "bricks", "variants/jelly_bricks.rs", Duty::WithinStatement)
}

/// Compiles a file under src/.
fn own(workshop: &mut Workshop, name: &str, file: &str, duty: Duty) -> Fallible<Entrant> {
    let program = workshop.compile(&project::root()?.join("src").join(file))?;
    Ok(Entrant { name: name.to_string(), program, duty })
}

/// Compiles a user's file, and finds out which problem it solves.
fn rival(workshop: &mut Workshop, path: &Path) -> Fallible<(Problem, Entrant)> {
    let folder = env::var_os(USERS_FOLDER).unwrap_or_default();
    let program = workshop.compile(&Path::new(&folder).join(path))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let rival = Entrant { name, program, duty: Duty::WithinStatement };

    for (problem, sample) in [(Jelly, "example.in"), (Cubes, "sample.in")] {
        if rival.solves(&Input::new(workshop, problem, sample)?)? {
            return Ok((problem, rival));
        }
    }
    Err(format!("{} passes neither jelly/example nor cubes/sample", path.display()).into())
}
