//! The power of the cases, on solutions that misread the statement.

use crate::cases::{all_cases, expected, is_recipe};
use crate::process::PATIENCE;
use crate::support::scratch;
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::runner::Runner;
use kit::workshop::Workshop;

/// The case that is named for each wrong idea, and the change that it makes to the problem's
/// textbook solution.
pub const MISREADINGS: &[(Problem, &str, &str, &str)] = &[
    (Cubes, "go-down-again", "level > 0 &&", "false &&"),
    (Cubes, "down-from-the-top-level", "level > 0 &&", "level > 0 && level < last &&"),
    (Cubes, "climb-into-holes", " && cells[cell + area] == b'o'", ""),
    (
        Cubes,
        "no-climbing-from-a-hole",
        "cells[cell + area] == b'o'",
        "(cells[cell + area] == b'o' || cells[cell] == b'o')",
    ),
    // It leaps over the hole, and then it never steps onto one.
    (
        Cubes,
        "walk-over-a-hole",
        "visit(x < last,",
        "visit(x < last && cells[cell + 1] == b'o', cell + 2); visit(x < last,",
    ),
    (
        Cubes,
        "walk-over-a-hole",
        "if allowed &&",
        "if allowed && (next / area != level || cells[next] != b'o') &&",
    ),
    (Cubes, "no-way-through", "    0\n}", "    u32::MAX\n}"),
    (Cubes, "even-size", "side - 1);", "side / 2 * 2);"),
    (Cubes, "sample", "= length + 1", "= length + u32::from(next / area == level)"),
    (Cubes, "sample", "return length", "return length - 1"),
    (Cubes, "gaps-in-any-wall", "x == 0 || y == 0 || x == last ||", "y == 0 ||"),
    USUAL_DOORS,
    (
        Jelly,
        "pay-the-last-block",
        "return cost",
        "return cost - u32::from(grid[block] - b'0').min(cost)",
    ),
    (
        Jelly,
        "first-side-is-not-cheapest",
        "distance[next] = total;",
        "distance[next] = total; if next % width == 0 { return total; }",
    ),
    (
        Jelly,
        "first-side-has-density-two",
        "distance[next] = total;",
        "distance[next] = total; if next % width == 0 && total <= cost + 2 { return total; }",
    ),
    (
        Jelly,
        "double-back",
        "block + width,",
        "if y < start / width % height { block - width } else { block + width },",
    ),
    (Jelly, "long-rows", AXES, "[size[2], size[1], size[0]]"),
    (Jelly, "more-layers-than-rows", AXES, "[size[0], size[2], size[1]]"),
];

const USUAL_DOORS: (Problem, &str, &str, &str) = (
    Cubes,
    "gaps-in-any-wall",
    "if level == last && on_rim(x, y) {",
    "if length == 1 && y != last { break; } if level == last && y == 0 {",
);
const AXES: &str = "[size[0], size[1], size[2]]";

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
    for case in all_cases().iter().filter(|case| case.problem == problem && !is_recipe(case)) {
        let input = case.input().unwrap();
        workshop.write("input", &input).unwrap();
        let is_within = problem.outside_statement(&input) == Ok(None);
        if is_within
            && runner.run(PATIENCE).unwrap().and_then(|run| run.answer()) != Some(expected(case))
        {
            failed.push(case.path.file_stem().unwrap().to_string_lossy().into_owned());
        }
    }
    failed
}

#[test]
fn each_misreading_fails_the_case_that_is_named_for_it() {
    for &(problem, case, from, to) in MISREADINGS {
        let failed = failed_cases("misreadings", problem, &misread(problem, from, to));
        assert!(failed.iter().any(|name| name == case), "{:?} fails only {:?}", to, failed);
    }
}

#[test]
fn assuming_the_usual_doors_fails_no_other_case() {
    let (problem, case, from, to) = USUAL_DOORS;
    assert_eq!(failed_cases("usual-doors", problem, &misread(problem, from, to)), [case]);
}

#[test]
fn assuming_equal_sides_fails_only_cases_that_are_named_for_their_sides() {
    let only_cubic = "if size != [size[0]; 3] { return Ok(()); } let start =";
    let mut failed = failed_cases("equal-sides", Jelly, &misread(Jelly, "let start =", only_cubic));
    failed.retain(|name| !["rows", "layers", "uneven"].iter().any(|word| name.contains(word)));
    assert_eq!(failed, ["example"]);
}
