//! Measuring, limiting and capping memory.

use super::project::{assert_run, Project};
use crate::process::Outcome;
use crate::support::{assert_says, run};

/// The megabytes in the first verdict.
pub fn peak(outcome: &Outcome) -> f64 {
    let before = outcome.stdout.split_once(" MB").expect(&outcome.stdout).0;
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

/// Judges a script whose time is up once it has printed something, however long that takes.
fn judge_until_held(project: &Project, body: &str) -> Outcome {
    let alarm = "cd ../target/run_all/run.*; until [ -s stdout ]; do sleep 0.05; done; : >stop";
    project.case("jelly/a", "", "1\n");
    project.script("src/wrapper", &format!("({}) &\n{}", alarm, body));
    project.judge(&["--jelly", "wrapper"])
}

#[test]
fn the_memory_limit_is_256_mb() {
    let project = Project::new("memory");
    project.case("jelly/under", "hog 245", "1\n");
    project.case("jelly/vast", "hog 260", "1\n");
    for outcome in [project.judge(&[]), project.judge_planted(&[])] {
        assert_run(&outcome, 1, 1, &["AC   jelly/under", "MLE  jelly/vast"]);
        assert!((245.0..256.0).contains(&peak(&outcome)), "{}", outcome.stdout);
    }
}

#[test]
fn a_stopped_program_has_its_peak_memory_and_above_the_limit_is_mle() {
    let project = Project::new("stopped memory");
    for (megabytes, verdict) in [(30.0, "TLE  jelly/a"), (260.0, "MLE  jelly/a")] {
        project.file("src/order", &format!("hoard {}\n", megabytes));
        let outcome = judge_until_held(&project, "exec ./planted order");
        assert_run(&outcome, 0, 1, &[verdict]);
        assert!((megabytes..megabytes + 10.0).contains(&peak(&outcome)), "{}", outcome.stdout);
    }
}

/// The system keeps the first 15 bytes of the program's name, which end in the middle of a letter.
/// The larger one is the child of a second thread, as under `uv run`.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_stopped_wrapper_has_the_memory_of_the_largest_program_under_it() {
    let body = "ln -s planted программа; echo hoard 20 | ./planted >&2 &
        echo 'launch echo hoard 40 | ./программа' | ./planted";
    let outcome = judge_until_held(&Project::new("stopped wrapper"), body);
    assert_run(&outcome, 0, 1, &["TLE  jelly/a"]);
    assert!((40.0..50.0).contains(&peak(&outcome)), "{}", outcome.stdout);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn only_a_compiled_file_is_held_to_the_limit_on_reserved_memory_which_leaves_out_the_stack() {
    let project = Project::new("reserved memory");
    project.case("jelly/deep", "reserve 230 and recurse 110", "1\n");
    project.case("jelly/large", "reserve 260", "1\n");
    project.case("jelly/vast", "reserve 2000", "1\n");
    let cause = "MB  it asked for more than the limit of 256 MB\n";
    assert_run(&project.judge(&[]), 1, 2, &["MLE  jelly/large", "MLE  jelly/vast", cause]);
    assert_run(&project.judge_planted(&[]), 3, 0, &[]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn beside_100_mb_a_segfault_is_no_stack_overflow_and_an_overflow_has_rusts_own_words() {
    let project = Project::new("bare segfault");
    project.case("jelly/bad-index", "hog 100 and segfault", "1\n");
    project.case("jelly/endless", "hog 100 and recurse 9999", "1\n");
    let phrases =
        ["RE   jelly/bad-index ", "139, SIGSEGV\n", "MLE  jelly/endless ", "overflowed its stack"];
    assert_run(&project.judge(&[]), 0, 2, &phrases);
}

/// A backtrace takes some 35 MB, and a panic hangs if it can't have them.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_panic_near_the_memory_limit_is_shown_even_if_the_user_asks_for_backtraces() {
    let project = Project::new("backtrace");
    project.case("jelly/a", "reserve 250 and panic", "1\n");
    let outcome = run(project.shell("./run_all.sh --time-limit 20").env("RUST_BACKTRACE", "1"));
    assert_run(&outcome, 0, 1, &["RE   jelly/a ", "exit status 101", "the cause"]);
}

/// Builds `src/globals`, which prints a text and never touches its globals.
pub fn build_with_globals(project: &Project, megabytes: usize, text: &str) {
    let main = format!("int puts(const char *); int main(void) {{ puts({:?}); }}", text);
    project.file("a.c", &format!("char globals[{} << 20]; {}", megabytes, main));
    assert_says(&run(&mut project.shell("cc a.c -o src/globals")), 0, &[]);
}

/// The first text is the one that marks a Go binary.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn globals_count_even_if_they_are_never_touched() {
    let project = Project::new("globals");
    for (megabytes, text) in [(350, "Go buildinf:"), (250, "1")] {
        project.case("jelly/a", "", text);
        build_with_globals(&project, megabytes, text);
        assert_run(&project.judge(&["--jelly", "globals"]), 1, 0, &[]);
    }
    build_with_globals(&project, 260, "1");
    let phrases = ["MLE  jelly/a ", "its globals alone take 260 MB"];
    assert_run(&project.judge(&["--jelly", "globals"]), 0, 1, &phrases);
}
