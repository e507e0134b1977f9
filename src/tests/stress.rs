//! The stress command.

use crate::ladder::{mistaken_programs, Needs};
use crate::process::Outcome;
use crate::run_all::memory::build_with_globals;
use crate::run_all::project::Project;
use crate::support::{assert_says, binary, command, example, run, target};
use crate::wrong_programs::{change, CUBES};
use kit::case::Case;
use kit::cubes::solve::gaps;
use kit::grid::Grid;
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::shrink::shrink;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Runs it on a shell script, in a folder where OURS is the right solution.
fn stress_script(test: &str, problem: Problem, body: &str, flags: &[&str]) -> Outcome {
    let project = Project::with_time_limit(test);
    project.script("src/attempt", body);
    run(project.stress().args([problem.name(), "attempt"]).args(flags).env("OURS", binary(problem)))
}

fn stress_source(test: &str, problem: Problem, source: &str) -> Outcome {
    let project = Project::with_time_limit(test);
    project.file("src/my attempt.rs", source);
    run(project.stress().args([problem.name(), "my attempt.rs"]))
}

/// It must be in a scratch project, since the user retries all that the real one has saved.
fn saved_path(outcome: &Outcome) -> &str {
    let saved = outcome.stdout.rsplit_once("\nsaved as ").unwrap().1.trim_end();
    let is_scratch = Path::new(saved).starts_with(target().join("tmp"));
    assert!(is_scratch && saved.contains("/target/stress/inputs/"), "{}", saved);
    saved
}

fn saved_input(outcome: &Outcome) -> String {
    fs::read_to_string(saved_path(outcome)).unwrap()
}

#[test]
fn each_mistake_that_needs_no_large_input_is_shown_on_a_small_one_which_is_saved() {
    let project = Project::with_time_limit("stress-mistakes");
    for (problem, rung, program) in mistaken_programs("stress-mistakes", &[Needs::Small]) {
        let mut stress = project.stress();
        stress.arg(problem.name()).arg(&program).args(["--seconds", "50"]);
        let outcome = run(stress.current_dir(program.parent().unwrap()));
        let input = saved_input(&outcome);
        let answer = problem.reference(input.as_bytes()).unwrap();
        let expected = format!(": expected {:?}, printed ", answer.lines().last().unwrap());
        let cause = if outcome.stdout.contains("\nRE   ") { "panicked" } else { &expected };
        assert_says(&outcome, 1, &[&format!("fails:\n{}", input), cause, "\nroute: "]);
        assert!(!outcome.stdout.contains("another run"), "{}", outcome.stdout);
        assert!(input.len() < 400, "{}: {}", rung, input);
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

/// A slow program gets through few more in its ten seconds.
#[test]
fn the_first_thirty_inputs_have_mazes_of_every_size() {
    let mazes = (0..30).flat_map(|turn| Cubes.random_input(turn));
    let sides: BTreeSet<usize> = mazes.map(|maze| maze.size[0]).collect();
    assert!(sides.into_iter().eq(5..=11));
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
    assert_says(&outcome, 0, &["no failure in ", "./run_all.sh --cubes attempt"]);
    let tried = outcome.stdout.split(' ').nth(3).unwrap().parse().unwrap();
    let mazes = (0..tried).flat_map(|turn| Cubes.random_input(turn));
    let side = mazes.map(|maze| maze.size[0]).max().unwrap();
    assert_says(&outcome, 0, &[&format!(", the largest {0} x {0} x {0}\n", side)]);
    assert!(!outcome.stderr.contains(" 3 s: "), "{}", outcome.stderr);
}

#[test]
fn the_command_for_full_size_keeps_a_files_name_as_text() {
    let project = Project::with_time_limit("stress-name");
    let name = "it's my $(try); 2";
    project.script(&format!("src/{}", name), "exec \"$OURS\"");
    let mut stress = project.stress();
    stress.args(["jelly", name, "--seconds", "0.1"]).env("OURS", binary(Jelly));
    let shown = run(&mut stress).stdout;
    let word = shown.split_once("./run_all.sh --jelly ").expect(&shown).1;
    assert_eq!(run(command("sh").args(["-c", &format!("printf %s {}", word)])).stdout, name);
}

#[test]
fn only_a_number_of_seconds_above_0_is_taken() {
    for flags in
        [&["--seconds"][..], &["--seconds", "0"], &["--seconds", "inf"], &["--seconds", "x"]]
    {
        assert_says(&stress_script("stress-seconds", Jelly, "", flags), 2, &["[--seconds N]"]);
    }
}

/// A right Jelly, but for the runs whose number matches a pattern. The first is the script's, the
/// second is a quick run on the same input, and each later input gets a quick run first.
fn stress_unsteady(test: &str, runs: &str, fault: &str, seconds: &str) -> Outcome {
    let body = format!(
        "echo >>runs; case $(grep -c '' runs) in {}) {} ;; *) exec \"$OURS\" ;; esac",
        runs, fault
    );
    stress_script(test, Jelly, &body, &["--seconds", seconds])
}

#[test]
fn a_wrong_answer_counts_even_once() {
    for (run, number) in [("1", 1), ("2", 1), ("7", 6)] {
        let outcome = stress_unsteady("stress-once", run, "echo 999", "50");
        let input = Jelly.random_input(number - 1);
        let phrases = [
            &format!("input {} fails:", number),
            "\nWA   jelly/",
            &format!("line 1: expected {:?}, printed \"999\"\n", Jelly.answers(&input).trim()),
            "same input passed on another run",
        ];
        assert_says(&outcome, 1, &phrases);
        assert_eq!(saved_input(&outcome).as_bytes(), Jelly.write(&input));
    }
}

#[test]
fn what_only_dmojs_plain_limits_fail_is_found_after_the_first_input() {
    for (fault, words) in [
        ("\"$OURS\"; yes | head -c 1048577 >&2", "only 1 MiB on standard error"),
        ("printf '\\357\\273\\277'; \"$OURS\"", "a byte-order mark"),
    ] {
        assert_says(&stress_unsteady("stress-limits", "7", fault, "50"), 1, &[words]);
    }
}

#[test]
fn a_crash_counts_even_once_and_shows_what_that_run_wrote() {
    let crash = "echo so far; echo last words >&2; kill -SEGV $$";
    let outcome = stress_unsteady("stress-crash-once", "7", crash, "50");
    let input = Jelly.write(&Jelly.random_input(5));
    let verdict = format!("\nRE   jelly/{}   exit status 139, SIGSEGV\n", Case::name_for(&input));
    assert_says(&outcome, 1, &[&verdict, "so far", "last words", "passed on another run"]);
    assert_eq!(saved_input(&outcome).as_bytes(), input);
}

#[test]
fn a_wrong_answer_counts_even_if_the_next_run_is_slow() {
    let fault = "mkdir once 2>&- || sleep 600; echo 999";
    let outcome = stress_unsteady("stress-then-slow", "7|8", fault, "50");
    assert_says(&outcome, 1, &["input 6 fails:", "printed \"999\""]);
    assert!(!outcome.stdout.contains("another run"), "{}", outcome.stdout);
}

#[test]
fn slowness_that_does_not_repeat_is_only_mentioned() {
    for run in ["1", "2"] {
        let outcome = stress_unsteady("stress-cold", run, "sleep 600", "0.1");
        assert_says(&outcome, 0, &["no failure in ", "one run was too slow"]);
    }
}

#[test]
fn a_bug_that_needs_two_mazes_keeps_two_which_are_drawn_as_route_draws_them() {
    let outcome = stress_script("stress-two", Cubes, "\"$OURS\" | head -n 1", &[]);
    assert_eq!(saved_input(&outcome).lines().count(), 2, "{}", outcome.stdout);
    let drawings = run(example("route").arg(saved_path(&outcome))).stdout;
    assert_says(&outcome, 1, &["line 2: expected", "\nmaze 2, answer: ", &drawings]);
}

#[test]
fn a_jelly_shrinks_to_the_blocks_that_matter() {
    let jelly = Grid::from_fn([7, 8, 9], |at| match at {
        [3, 4, 5] => b'J',
        [0, 6, 5] => b'1',
        _ => b'9',
    });
    let find_the_one = |grids: &[Grid]| Ok(grids[0].cells.iter().position(|&block| block == b'1'));
    let (small, place) = shrink(Jelly, &[jelly], find_the_one).unwrap().unwrap();
    assert_eq!(place, 2);
    assert_eq!(Jelly.write(&small), b"2 2 1\n9J\n19\n");
}

#[test]
fn every_kind_of_failure_is_shown_in_the_words_of_the_script() {
    let trace = "echo Exception in thread main >&2; seq 50 >&2; exit 1";
    let time_is_up = ": >\"${1%/*}/stop\"; sleep 600";
    for (body, phrases) in [
        ("\"$OURS\"; echo last words >&2; exit 3", &["\nRE   ", "exit status 3", "last words"][..]),
        (trace, &["Exception in thread main", "the whole log: "]),
        ("kill -SEGV $$", &["SIGSEGV"]),
        (time_is_up, &["\nTLE  "]),
        ("yes", &["its output passed 16 MB"]),
        ("yes >&2", &["its standard error passed 16 MB"]),
    ] {
        assert_says(&stress_script("stress-failures", Cubes, body, &[]), 1, phrases);
    }
    let outcome =
        stress_source("stress-127", Jelly, "fn main() { dbg!(); std::process::exit(127) }");
    assert_says(&outcome, 1, &["\nRE   ", "exit status 127", "saved as"]);
}

/// Runs it on a right Cubes that fills 300 MB if a command succeeds. A busy machine may take longer
/// than the time limit for that, so the script is a copy with it lifted.
fn stress_hog(project: &Project, condition: &str, seconds: &str) -> Outcome {
    let body = format!("{} && echo hog 300 | src/planted >&2; exec \"$OURS\"", condition);
    project.script("hog", &body);
    let mut stress = project.stress();
    stress.args(["cubes", "hog", "--seconds", seconds]).current_dir(&project.folder);
    run(stress.env("OURS", binary(Cubes)))
}

/// The first input, which the script judges in any case, has no maze as large as that.
#[test]
fn too_much_memory_is_found_and_shrunk() {
    let project = Project::new("stress-memory");
    let outcome = stress_hog(&project, "grep -q '^7;' \"$1\"", "20");
    assert_says(&outcome, 1, &["\nMLE  ", "\nsaved as target/stress/inputs/"]);
    assert!(!outcome.stdout.contains("another run"), "{}", outcome.stdout);

    let saved = outcome.stdout.rsplit_once("saved as ").unwrap().1.trim_end();
    let input = project.read(saved);
    assert!(input.starts_with("7;") && input.lines().count() == 1, "{}", input);
}

#[test]
fn too_much_memory_in_a_quick_run_alone_is_only_mentioned() {
    let is_quick_run = "[ \"${1##*/}\" = input.in ]";
    let outcome = stress_hog(&Project::new("stress-memory-once"), is_quick_run, "0.1");
    assert_says(&outcome, 0, &["no failure in ", "one run was too slow or too large"]);
}

/// A quick run alone reserves 300 MB, so the script can't be what finds it.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_quick_run_caps_the_memory_of_a_compiled_file_and_of_no_other_program() {
    let is_quick_run = "std::env::args().any(|path| path.ends_with(\"/input.in\"))";
    let reserve = "eprint!(\"{:p}\", Vec::<u8>::with_capacity(300 << 20).as_ptr())";
    let greedy = format!("if {} {{ {} }} let mut rest", is_quick_run, reserve);
    let outcome = stress_source("stress-cap", Cubes, &change(CUBES, "let mut rest", &greedy));
    assert_says(&outcome, 1, &["\nMLE  ", "it asked for more than the limit"]);

    let cap = run(command("sh").args(["-c", "ulimit -d"])).stdout;
    let body = format!("[ $(ulimit -d) = {} ] && exec \"$OURS\"", cap.trim());
    let outcome = stress_script("stress-no-cap", Jelly, &body, &["--seconds", "0.1"]);
    assert_says(&outcome, 0, &["no failure in "]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn globals_that_only_the_script_can_see_fail_on_every_run() {
    let project = Project::new("stress-globals");
    let answer = Jelly.answers(&Jelly.random_input(0));
    build_with_globals(&project, 260, answer.trim());
    let outcome = run(project.stress().args(["jelly", "globals"]));
    assert_says(&outcome, 1, &["\nMLE  ", "its globals alone take 260 MB"]);
    assert!(!outcome.stdout.contains("another run"), "{}", outcome.stdout);
}

/// The program itself spoils its source, on each run, before it answers.
#[test]
fn a_file_that_is_edited_meanwhile_is_judged_as_it_was_at_the_start() {
    let edit = r#"std::fs::write("my attempt.rs", "half an edit").unwrap();"#;
    let body = format!("{} assert!(side != 7); let mut distance", edit);
    let source = change(CUBES, "let mut distance", &body);
    let outcome = stress_source("stress-edited", Cubes, &source);
    assert_says(&outcome, 1, &["\nRE   ", "side != 7", " my attempt.rs:"]);
    assert!(saved_input(&outcome).starts_with("7;"), "{}", outcome.stdout);
}

#[test]
fn a_program_that_cannot_be_run_is_not_blamed_on_an_input() {
    let compile_error = "CE   my attempt.rs\n     rustc says:\n       error[E0425]: cannot find";
    let project = Project::with_time_limit("stress-no-program");
    project.file("src/notes.md", "no program");
    for (outcome, words) in [
        (run(project.stress().args(["jelly", "nowhere.rs"])), "nowhere.rs is not a readable"),
        (run(project.stress().args(["jelly", "notes.md"])), "notes.md cannot be run"),
        (stress_script("stress-unfit", Jelly, "exec no-such-java Main", &[]), "could not be run"),
        (stress_source("stress-unfit", Jelly, "fn main() { oops }"), compile_error),
    ] {
        assert_says(&outcome, 1, &[words]);
        assert_eq!(outcome.stdout, "");
        assert!(!outcome.stderr.contains("not run"), "{}", outcome.stderr);
    }
}
