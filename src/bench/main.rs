//! `cargo bench [FILE.rs]`: races the solutions against the yardsticks, and against FILE.rs.

mod race;

use kit::jelly::generate::{AWKWARD, FAMILIES};
use kit::problem::Problem::{self, Cubes, Jelly};
use race::{race, Fallible, Input, Program, Workshop, ROOT};
use std::path::Path;
use std::{env, process};

/// Each input with its number of rounds. In a run of one millisecond, noise counts for more.
const MAZES: [(&str, usize); 3] = [("judge-sized", 500), ("many-cases", 10), ("big-maze", 20)];
const FAMILY_ROUNDS: usize = 20;
const AWKWARD_ROUNDS: usize = 8;

fn main() {
    // Only `cargo bench` passes this flag. `cargo test --all-targets` comes here without it.
    let (flag, rivals): (Vec<String>, Vec<String>) =
        env::args().skip(1).partition(|word| word == "--bench");
    if !flag.is_empty() {
        if let Err(fault) = run(&rivals) {
            eprintln!("error: {}", fault);
            process::exit(1);
        }
    }
}

fn run(rival_paths: &[String]) -> Fallible<()> {
    let mut workshop = Workshop::new()?;
    let rivals = rival_paths.iter().map(|path| rival(&mut workshop, path));
    let rivals: Vec<(Problem, Program)> = rivals.collect::<Fallible<_>>()?;
    let mut compile =
        |name: &str, file: &str| workshop.compile(name, &Path::new(ROOT).join("src").join(file));
    let cubes = compile("ours", "bin/cubes.rs")?;
    let jelly = compile("ours", "bin/jelly.rs")?;
    let floor = compile("floor", "bench/yardsticks/floor.rs")?;
    let heap = compile("heap", "bench/yardsticks/jelly_heap.rs")?;
    let buckets = compile("buckets", "bench/yardsticks/jelly_buckets.rs")?;
    let bfs = compile("textbook", "bench/yardsticks/cubes_bfs.rs")?;

    let families = FAMILIES.map(|shape| (shape.name, FAMILY_ROUNDS));
    let awkward = AWKWARD.map(|shape| (shape.name, AWKWARD_ROUNDS));
    let mut tables = Vec::new();
    for (title, problem, mut programs, cases) in [
        ("Jelly", Jelly, vec![&floor, &jelly, &heap, &buckets], &families[..]),
        ("Jelly, awkward", Jelly, vec![&floor, &jelly, &buckets], &awkward[..]),
        ("Cubes", Cubes, vec![&floor, &cubes, &bfs], &MAZES[..]),
    ] {
        programs.extend(rivals.iter().filter(|rival| rival.0 == problem).map(|rival| &rival.1));
        let mut inputs = Vec::new();
        for &(name, rounds) in cases {
            inputs.push((workshop.input(problem, &format!("{}.gen", name))?, rounds));
        }
        tables.push(Table { title, programs, inputs, with_mean: title == "Jelly" });
    }
    tables.iter().try_for_each(Table::check)?;
    println!("Times are in ms: the fastest run of each program, as they take turns.");
    tables.iter().try_for_each(Table::print)
}

/// Compiles a user's file, and finds out which problem it solves.
fn rival(workshop: &mut Workshop, path: &str) -> Fallible<(Problem, Program)> {
    // Cargo has moved to the project's root, but PWD still says where the user is.
    let source = Path::new(&env::var_os("PWD").unwrap_or_default()).join(path);
    let program =
        workshop.compile(&source.file_name().unwrap_or_default().to_string_lossy(), &source)?;
    for (problem, sample) in [(Jelly, "example.in"), (Cubes, "sample.in")] {
        if program.solves(&workshop.input(problem, sample)?)? {
            return Ok((problem, program));
        }
    }
    Err(format!("{} passes neither jelly/example nor cubes/sample", path).into())
}

struct Table<'a> {
    title: &'a str,
    /// The floor, our solution, and then those that it is compared with.
    programs: Vec<&'a Program>,
    /// Each with its number of rounds.
    inputs: Vec<(Input, usize)>,
    with_mean: bool,
}

impl Table<'_> {
    fn check(&self) -> Fallible<()> {
        for (input, _) in &self.inputs {
            for program in &self.programs[1..] {
                if !program.solves(input)? {
                    return Err(format!("{} does not pass {}", program.name, input.name).into());
                }
            }
        }
        Ok(())
    }

    fn print(&self) -> Fallible<()> {
        let mut heads: Vec<String> =
            self.programs.iter().map(|program| program.name.clone()).collect();
        heads.push("ours ÷ floor".to_string());
        heads.extend(self.programs[2..].iter().map(|program| format!("{} ÷ ours", program.name)));
        let print_row = |name: &str, cells: &[String]| {
            let pad = |(cell, head): (&String, &String)| {
                format!(" {:>1$} |", cell, head.chars().count().max(6))
            };
            println!("| {:14} |{}", name, cells.iter().zip(&heads).map(pad).collect::<String>());
        };
        println!();
        print_row(self.title, &heads);
        print_row("---", &vec!["--:".to_string(); heads.len()]);
        let mut means = vec![1.0; self.programs.len()];
        for (input, rounds) in &self.inputs {
            let times = race(&self.programs, input, *rounds)?;
            print_row(&input.name, &cells(&times));
            for (mean, time) in means.iter_mut().zip(times) {
                *mean *= time.powf(1.0 / self.inputs.len() as f64);
            }
        }
        if self.with_mean {
            print_row("geometric mean", &cells(&means));
        }
        Ok(())
    }
}

/// The times, then the ratios.
fn cells(times: &[f64]) -> Vec<String> {
    let (floor, ours) = (times[0], times[1]);
    let ratios = [ours / floor].into_iter().chain(times[2..].iter().map(|time| time / ours));
    times.iter().copied().chain(ratios).map(|figure| format!("{:.2}", figure)).collect()
}
