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
fn only_a_compiled_file_is_held_to_the_limits_on_reserved_memory_and_threads() {
    let project = Project::new("plain limits");
    project.case("jelly/large", "reserve 260", "1\n");
    project.case("jelly/thread", "thread", "1\n");
    project.case("jelly/vast", "reserve 2000", "1\n");
    let phrases = [
        "MLE  jelly/large",
        "MLE  jelly/vast",
        "MB  it asked for more than the limit of 256 MB\n",
        "RE   jelly/thread",
        "MB  DMOJ allows no thread",
    ];
    assert_run(&project.judge(&[]), 0, 3, &phrases);
    assert_run(&project.judge_planted(&[]), 3, 0, &[]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_compiled_files_stack_and_reserved_memory_share_320_mb() {
    let project = Project::new("address space");
    project.case("jelly/fits", "reserve 230 and recurse 55", "1\n");
    project.case("jelly/just-fits", "reserve 230 and recurse 80", "1\n");
    project.case("jelly/just-over", "reserve 230 and recurse 91", "1\n");
    project.case("jelly/over", "reserve 230 and recurse 110", "1\n");
    assert_run(&project.judge(&[]), 2, 2, &["RE   jelly/just-over", "RE   jelly/over"]);
    assert_run(&project.judge_planted(&[]), 4, 0, &[]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_segfault_is_called_a_stack_overflow_only_with_enough_memory_for_one() {
    let project = Project::new("bare segfault");
    project.case("jelly/beside-100-mb", "reserve 100 and recurse 9999", "1\n");
    project.case("jelly/beside-254-mb", "reserve 254 and recurse 9999", "1\n");
    project.case("jelly/no-recursion", "segfault", "1\n");
    let shown = project.judge(&[]).stdout;
    let verdict = |name: &str| shown.lines().find(|line| line.contains(name)).unwrap();
    assert!(verdict("beside-100-mb").ends_with("SIGSEGV, likely a stack overflow"), "{}", shown);
    assert!(verdict("beside-254-mb").ends_with("SIGSEGV, likely a stack overflow"), "{}", shown);
    assert!(verdict("no-recursion").ends_with("SIGSEGV"), "{}", shown);

    // Any other program has the whole memory limit for its stack.
    project.script("src/hog", "echo hog 100 | ./planted; kill -SEGV $$");
    let outcome = project.judge(&["--jelly", "hog", "no-recursion"]);
    assert_run(&outcome, 0, 1, &["exit status 139, SIGSEGV\n"]);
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
