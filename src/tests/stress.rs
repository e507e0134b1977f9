//! The stress command.

use crate::misreadings::{misread, MISREADINGS};
use crate::process::Outcome;
use crate::support::{
    assert_says, binary, command, example, root, run, scratch, write, write_script,
};
use kit::cubes::solve::gaps;
use kit::grid::Grid;
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::shrink::shrink;
use std::fs;

/// Runs it on a shell script, in a folder where OURS is the right solution.
fn stress_script(test: &str, problem: Problem, body: &str, flags: &[&str]) -> Outcome {
    let folder = scratch(test);
    write_script(&folder.join("attempt"), body);
    let mut stress = example("stress");
    stress.args([problem.name(), "attempt"]).args(flags);
    run(stress.current_dir(folder).env("OURS", binary(problem)))
}

fn stress_source(test: &str, problem: Problem, source: &str) -> Outcome {
    let folder = scratch(test);
    write(&folder.join("my attempt.rs"), source);
    run(example("stress").args([problem.name(), "my attempt.rs"]).current_dir(&folder))
}

fn saved_input(outcome: &Outcome) -> String {
    let saved = outcome.stdout.rsplit_once("\nsaved as ").unwrap().1.trim_end();
    assert!(saved.starts_with(root().join("target/stress/inputs").to_str().unwrap()), "{}", saved);
    fs::read_to_string(saved).unwrap()
}

#[test]
fn each_misreading_is_shown_on_one_small_input_which_is_saved() {
    for &(problem, name, from, to) in MISREADINGS {
        let outcome = stress_source("stress-misreadings", problem, &misread(problem, from, to));
        assert_says(&outcome, 1, &["\nroute: "]);
        let input = saved_input(&outcome);
        let answer = problem.reference(input.as_bytes()).unwrap();
        let expected = format!("line 1: expected {:?}, printed ", answer.trim());
        assert_says(&outcome, 1, &[&format!("fails:\n{}WA   ", input), &expected]);
        assert!(answer.lines().count() == 1 && input.len() < 400, "{}: {}", name, input);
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
fn the_first_hundred_inputs_have_the_usual_doors_and_later_ones_have_others() {
    let is_usual = |turn: usize| {
        Cubes.random_input(turn).iter().all(|maze| {
            let last = maze.size[0] - 1;
            gaps(maze, 0).all(|gap| gap[1] == last) && gaps(maze, last).all(|gap| gap[1] == 0)
        })
    };
    assert!((0..100).all(is_usual) && !(100..110).all(is_usual));
}

#[test]
fn a_few_jellies_in_a_hundred_have_the_answer_0() {
    for turns in [0..200, 200..1000] {
        let count = turns.len();
        let zeros = turns.filter(|&turn| Jelly.answers(&Jelly.random_input(turn)) == "0\n").count();
        assert!((count / 100..=count * 6 / 100).contains(&zeros), "{} in {}", zeros, count);
    }
}

#[test]
fn a_right_program_passes_and_is_told_what_was_covered() {
    let body = "cmp - \"$1\" && \"$OURS\" \"$1\" | sed 's/^/ /; G'";
    let outcome = stress_script("stress-right", Cubes, body, &["--seconds", "2.5"]);
    assert_says(&outcome, 0, &["no failure in ", ", the largest ", "./run_all.sh --cubes attempt"]);
    assert!(!outcome.stderr.contains(" 3 s: "), "{}", outcome.stderr);
}

#[test]
fn only_a_number_of_seconds_above_0_is_taken() {
    for flags in
        [&["--seconds"][..], &["--seconds", "0"], &["--seconds", "inf"], &["--seconds", "x"]]
    {
        assert_says(&stress_script("stress-seconds", Jelly, "", flags), 2, &["[--seconds N]"]);
    }
}

/// The second run is the quick loop's first, and the fourth comes after the script's second.
#[test]
fn a_suspect_that_the_script_accepts_is_passed_over() {
    let body =
        "echo >>runs; case $(grep -c '' runs) in 2) exit 1 ;; [13]) \"$OURS\" ;; *) exit 7 ;; esac";
    let outcome = stress_script("stress-acquitted", Jelly, body, &["--seconds", "50"]);
    assert_says(&outcome, 1, &["input 3 fails:", "exit status 7"]);
}

/// Only the script's first run fails, and every run of the quick loop, which has no standard error.
#[test]
fn the_saved_input_is_one_that_the_script_has_seen_fail() {
    let body = "[ -f /dev/fd/2 ] && ! mkdir once 2>&- && \"$OURS\"";
    let outcome = stress_script("stress-seen", Cubes, body, &[]);
    assert_eq!(saved_input(&outcome).as_bytes(), Cubes.write(&Cubes.random_input(0)));
}

#[test]
fn a_bug_that_needs_two_mazes_keeps_two() {
    let outcome = stress_script("stress-two", Cubes, "\"$OURS\" | head -n 1", &[]);
    assert_eq!(saved_input(&outcome).lines().count(), 2, "{}", outcome.stdout);
}

#[test]
fn a_jelly_shrinks_to_the_blocks_that_matter() {
    let jelly = Grid::from_fn([7, 8, 9], |at| match at {
        [3, 4, 5] => b'J',
        [0, 6, 5] => b'1',
        _ => b'9',
    });
    let small = shrink(Jelly, vec![jelly], |grids| Ok(grids[0].cells.contains(&b'1'))).unwrap();
    assert_eq!(Jelly.write(&small), b"2 2 1\n9J\n19\n");
}

#[test]
fn every_kind_of_failure_is_shown_in_the_words_of_the_script() {
    let trace = "echo Exception in thread main >&2; seq 50 >&2; exit 1";
    for (body, phrases) in [
        ("\"$OURS\"; echo last words >&2; exit 3", &["\nRE   ", "exit status 3", "last words"][..]),
        (trace, &["Exception in thread main", "the whole log: "]),
        ("kill -SEGV $$", &["SIGSEGV"]),
        ("exec >&- 2>&-; sleep 600", &["\nTLE  "]),
        ("yes", &["its output passed 16 MB"]),
        ("yes >&2", &["its standard error passed 16 MB"]),
    ] {
        assert_says(&stress_script("stress-failures", Jelly, body, &[]), 1, phrases);
    }
    let outcome =
        stress_source("stress-127", Jelly, "fn main() { dbg!(); std::process::exit(127) }");
    assert_says(&outcome, 1, &["\nRE   ", "exit status 127", "saved as"]);
}

#[test]
fn too_much_memory_is_found_where_time_can_measure_it() {
    if run(command("sh").args(["-c", "env time --version 2>&1"])).stdout.contains("GNU") {
        let hog = "let hog = vec![1u8; 300 << 20]; eprint!(\"{:p}\", &hog[0]); let mut rest";
        let outcome = stress_source("stress-memory", Cubes, &misread(Cubes, "let mut rest", hog));
        assert_says(&outcome, 1, &["\nMLE  "]);
        assert_eq!(saved_input(&outcome).lines().count(), 1);
    }
}

#[test]
fn a_program_that_cannot_be_run_is_not_blamed_on_an_input() {
    for (outcome, words) in [
        (run(example("stress").args(["jelly", "nowhere.rs"])), "nowhere.rs is not a readable"),
        (run(example("stress").args(["jelly", "README.md"])), "README.md cannot be run"),
        (stress_script("stress-unfit", Jelly, "exec no-such-java Main", &[]), "could not be run"),
        (stress_source("stress-unfit", Jelly, "fn main() { oops }"), "cannot find value `oops`"),
    ] {
        assert_says(&outcome, 1, &[words]);
        assert_eq!(outcome.stdout, "");
    }
}
