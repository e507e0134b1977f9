//! The power of the cases, on solutions that misread the statement.

use crate::cases::{all_cases, expected};
use crate::process::PATIENCE;
use crate::support::scratch;
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::runner::Runner;
use kit::workshop::Workshop;

/// Each is a change to the problem's textbook solution.
pub const MISREADINGS: &[(Problem, &str, &str, &str)] = &[
    (Cubes, "never goes down", "level > 0 &&", "false &&"),
    (
        Cubes,
        "climbs from a hole",
        "cells[cell + area] == b'o'",
        "(cells[cell + area] == b'o' || cells[cell] == b'o')",
    ),
    (
        Cubes,
        "leaps over a hole",
        "visit(x < last,",
        "visit(x < last && cells[cell + 1] == b'o', cell + 2); visit(x < last,",
    ),
    (
        Cubes,
        "never walks onto a hole",
        "if allowed &&",
        "if allowed && (next / area != level || cells[next] != b'o') &&",
    ),
    (Cubes, "climbs for free", "= length + 1", "= length + u32::from(next / area == level)"),
    (Cubes, "leaves the exit out", "return length", "return length - 1"),
    (Cubes, "knows only two walls", "x == 0 || y == 0 || x == last ||", "y == 0 ||"),
    (
        Jelly,
        "leaves the last block unpaid",
        "return cost",
        "return cost - u32::from(grid[block] - b'0').min(cost)",
    ),
    (
        Jelly,
        "stops at the first side touched",
        "distance[next] = total;",
        "distance[next] = total; if next % width == 0 { return total; }",
    ),
    (
        Jelly,
        "never turns back along y",
        "block + width,",
        "if y < start / width % height { block - width } else { block + width },",
    ),
];

pub fn misread(problem: Problem, from: &str, to: &str) -> String {
    let textbook = match problem {
        Cubes => include_str!("../bench/yardsticks/cubes_bfs.rs"),
        Jelly => include_str!("../bench/yardsticks/jelly_buckets.rs"),
    };
    assert!(textbook.contains(from), "{}", from);
    textbook.replace(from, to)
}

/// The names of the small cases within the statement that a source file fails.
fn failed_cases(test: &str, problem: Problem, source: &str) -> Vec<String> {
    let mut workshop = Workshop::new(&scratch(test), "run").unwrap();
    let source = workshop.write("attempt.rs", source.as_bytes()).unwrap();
    let program = workshop.compile(&source).unwrap();
    let mut runner = Runner::new(&program, problem, &workshop.folder.join("input")).unwrap();
    let mut failed = Vec::new();
    for case in all_cases().iter().filter(|case| case.problem == problem && !case.is_recipe()) {
        let input = case.input().unwrap();
        workshop.write("input", &input).unwrap();
        let is_within = problem.outside_statement(&input) == Ok(None);
        if is_within && runner.run(PATIENCE).unwrap() != Some(expected(case)) {
            failed.push(case.path.file_stem().unwrap().to_string_lossy().into_owned());
        }
    }
    failed
}

#[test]
fn each_misreading_fails_a_small_case_within_the_statement() {
    for &(problem, name, from, to) in MISREADINGS {
        let failed = failed_cases("misreadings", problem, &misread(problem, from, to));
        assert!(!failed.is_empty(), "{}", name);
    }
}
