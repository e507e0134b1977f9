//! The stress command, and the power of the cases, on solutions that misread the statement.

use crate::cases::{all_cases, expected};
use crate::support::{assert_refused, assert_says, binary, example, root, run, scratch};
use crate::support::{write, write_script};
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::process::{Outcome, PATIENCE};
use kit::program::{fault, Workshop};
use std::fs;

/// Each is a change to the problem's textbook solution.
const MISREADINGS: &[(Problem, &str, &str, &str)] = &[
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

fn misread(problem: Problem, from: &str, to: &str) -> String {
    let textbook = match problem {
        Cubes => include_str!("../bench/yardsticks/cubes_bfs.rs"),
        Jelly => include_str!("../bench/yardsticks/jelly_buckets.rs"),
    };
    assert!(textbook.contains(from), "{}", from);
    textbook.replace(from, to)
}

/// Runs it on a shell script, in a folder where OURS is the right solution.
fn stress_script(test: &str, problem: Problem, body: &str) -> Outcome {
    let folder = scratch(test);
    write_script(&folder.join("attempt"), body);
    let mut stress = example("stress");
    run(stress.args([problem.name(), "attempt"]).current_dir(folder).env("OURS", binary(problem)))
}

#[test]
fn each_misreading_fails_a_small_case_within_the_statement() {
    let mut workshop = Workshop::new(&scratch("misreadings"), "run").unwrap();
    for &(problem, name, from, to) in MISREADINGS {
        let source = workshop.write("attempt.rs", misread(problem, from, to).as_bytes()).unwrap();
        let program = workshop.compile(&source).unwrap();
        let caught = all_cases()
            .iter()
            .filter(|case| case.problem == problem && !case.is_recipe())
            .any(|case| {
                let outcome = program.run(problem, &case.path, PATIENCE).unwrap();
                let is_within = problem.outside_statement(&case.input().unwrap()) == Ok(None);
                is_within && fault(&outcome, &expected(case)).is_some()
            });
        assert!(caught, "{}", name);
    }
}

#[test]
fn each_misreading_is_shown_on_one_small_input_which_is_saved() {
    let folder = scratch("stress-misreadings");
    for &(problem, name, from, to) in MISREADINGS {
        write(&folder.join("my attempt.rs"), misread(problem, from, to));
        let outcome =
            run(example("stress").args([problem.name(), "my attempt.rs"]).current_dir(&folder));
        assert_says(&outcome, 1, &["fails: a wrong answer\n", "\nprinted: ", "\nroute: "]);
        let saved = folder.join(outcome.stdout.rsplit_once("saved as ").unwrap().1.trim_end());
        assert!(saved.starts_with(root().join("target")), "{:?}", saved);
        let input = fs::read_to_string(saved).unwrap();
        let answer = problem.reference(input.as_bytes()).unwrap();
        assert_says(&outcome, 1, &[&format!("\n{}expected: {}printed", input, answer)]);
        assert!(answer.lines().count() == 1 && input.len() < 1000, "{}: {}", name, input);
    }
}

#[test]
fn the_inputs_are_within_the_statement_and_the_same_every_time() {
    for problem in Problem::BOTH {
        for turn in 0..1000 {
            let input = problem.write(&problem.random_input(turn));
            assert_eq!(problem.outside_statement(&input), Ok(None), "turn {}", turn);
            assert!(input == problem.write(&problem.random_input(turn)), "turn {}", turn);
        }
    }
}

#[test]
fn a_right_program_passes() {
    let outcome =
        stress_script("stress-right", Cubes, "cmp - \"$1\" && \"$OURS\" \"$1\" | sed 's/$/ /'");
    assert_says(&outcome, 0, &["no failure in ", " inputs passed\n"]);
}

#[test]
fn a_bug_that_needs_two_mazes_keeps_two() {
    let outcome = stress_script("stress-two", Cubes, "\"$OURS\" | head -n 1");
    assert_says(&outcome, 1, &["a wrong answer"]);
    assert_eq!(outcome.stdout.matches("5;").count(), 2, "{}", outcome.stdout);
}

#[test]
fn every_kind_of_failure_is_named() {
    for (body, phrases) in [
        ("\"$OURS\"; echo last words >&2; exit 3", &["exit status 3", "last words"][..]),
        ("kill -SEGV $$", &["a crash, signal: 11", "printed: (nothing)"]),
        ("exec >&- 2>&-; sleep 600", &["too slow, stopped after 1.8 s"]),
        ("yes", &["its output passed 16 MB", "[cut]"]),
        ("yes >&2", &["its standard error passed 16 MB"]),
    ] {
        assert_says(&stress_script("stress-failures", Jelly, body), 1, phrases);
    }
}

#[test]
fn a_program_that_cannot_be_run_is_not_blamed_on_an_input() {
    assert_refused(&run(example("stress").args(["jelly", "nowhere.rs"])), "nowhere.rs: ");
    assert_refused(&run(example("stress").args(["jelly", "README.md"])), "README.md cannot be run");
    let no_interpreter = stress_script("stress-unfit", Jelly, "exec no-such-java Main");
    assert_refused(&no_interpreter, "attempt cannot be run: ");
}
