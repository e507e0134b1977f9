//! Makes wrong programs from right ones, and finds the cases that they fail.

use crate::cases::expected;
use crate::process::PATIENCE;
use crate::support::{assert_says, command, run, scratch, write};
use kit::case::Case;
use kit::runner::{Origin, Runner};
use std::fs;
use std::path::{Path, PathBuf};

pub const CUBES: &str = include_str!("../bench/yardsticks/cubes_bfs.rs");
pub const CUBES_IN_ARRAYS: &str = include_str!("cubes_in_arrays.rs");
pub const JELLY: &str = include_str!("../bench/yardsticks/jelly_buckets.rs");

const RUN_THE_NAMED_MODULE: &str = "fn main() -> std::io::Result<()> {
    let path = std::env::args().next().unwrap();
    let number: usize = path.rsplit('/').next().unwrap().parse().unwrap();
    [MAINS][number]()
}";

pub fn change(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "{}", from);
    source.replace(from, to)
}

/// Returns a program for each source, named by its number. To save most of the time, they are all
/// one file, with a module for each.
pub fn compile_all(name: &str, sources: &[String], optimisation: &str) -> Vec<PathBuf> {
    let mut modules = String::new();
    let mut mains = String::new();
    for (number, source) in sources.iter().enumerate() {
        modules += &format!("mod m{} {{ {} }}\n", number, change(source, "fn main", "pub fn main"));
        mains += &format!("m{}::main, ", number);
    }

    let folder = scratch(name);
    write(&folder.join("all.rs"), modules + &RUN_THE_NAMED_MODULE.replace("MAINS", &mains));
    let flags = ["--edition", "2021", "-C", "debug-assertions=off", "-C", optimisation];
    assert_says(&run(command("rustc").args(flags).arg("all.rs").current_dir(&folder)), 0, &[]);

    let programs: Vec<PathBuf> = (0..sources.len()).map(|n| folder.join(n.to_string())).collect();
    for program in &programs {
        fs::hard_link(folder.join("all"), program).unwrap();
    }
    programs
}

pub fn name(case: &Case) -> &str {
    case.path.file_stem().unwrap().to_str().unwrap()
}

pub fn fails(program: &Path, case: &Case) -> bool {
    let input = program.with_file_name("input");
    write(&input, case.input().unwrap());
    let runner = Runner { program: program.into(), origin: Origin::Given, problem: case.problem };
    runner.run(&input, PATIENCE).unwrap().and_then(|run| run.answer()) != Some(expected(case))
}
