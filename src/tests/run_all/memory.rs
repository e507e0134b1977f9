//! Measuring, limiting and capping memory.

use super::project::{assert_run, Project};
use crate::process::Outcome;
use crate::support::run;

/// The megabytes in the first verdict.
fn peak(outcome: &Outcome) -> f64 {
    let before = outcome.stdout.split_once(" MB").expect(&outcome.stdout).0;
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

/// The script's alarm is a `sleep`. This one rings soon after the program says that it holds its
/// memory, however long that takes.
fn judge_until_held(project: &Project, arguments: &[&str]) -> Outcome {
    let alarm = "[ $1 = 500 ] || exec /bin/sleep $1
        until [ -s stdout ]; do /bin/sleep 0.1; done
        /bin/sleep 1";
    project.script("bin/sleep", alarm);
    let judge = r#"PATH=$PWD/bin:$PATH ./run_all.sh --time-limit 500 "$@""#;
    run(project.shell(judge).arg("sh").args(arguments))
}

#[test]
fn the_memory_limit_is_256_mb() {
    let project = Project::new("memory");
    project.case("jelly/under", "hog 245", "1\n");
    project.case("jelly/vast", "hog 260", "1\n");
    let outcome = project.judge(&[]);
    assert_run(&outcome, 1, 1, &["AC   jelly/under", "MLE  jelly/vast"]);
    assert!((245.0..256.0).contains(&peak(&outcome)), "{}", outcome.stdout);
}

#[test]
fn a_stopped_program_has_its_peak_memory_and_above_the_limit_is_mle() {
    let project = Project::new("stopped memory");
    project.case("jelly/some", "hoard 30", "1\n");
    project.case("jelly/vast", "hoard 260", "1\n");
    let outcome = judge_until_held(&project, &[]);
    assert_run(&outcome, 0, 2, &["TLE  jelly/some", "MLE  jelly/vast"]);
    assert!((30.0..40.0).contains(&peak(&outcome)), "{}", outcome.stdout);
}

/// The system keeps the first 15 bytes of the program's name, which end in the middle of a letter.
#[test]
#[cfg(target_os = "linux")]
fn a_stopped_wrapper_has_the_memory_of_the_largest_program_under_it() {
    let project = Project::new("stopped wrapper");
    project.build_planted("программа");
    project.case("jelly/a", "", "1\n");
    project.script("wrapper", "echo hoard 20 | ./программа >&2 & (echo hoard 40 | ./программа; :)");
    let outcome = judge_until_held(&project, &["--jelly", "wrapper"]);
    assert_run(&outcome, 0, 1, &["TLE  jelly/a"]);
    assert!((40.0..50.0).contains(&peak(&outcome)), "{}", outcome.stdout);
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiled_file_cannot_reserve_more_than_1_gb() {
    let project = Project::new("memory cap");
    project.case("jelly/hog", "hog 2000", "1\n");
    assert_run(&project.judge(&[]), 0, 1, &["RE   jelly/hog", "memory allocation"]);
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_program_is_stopped_at_1_gb_and_no_sooner() {
    let project = Project::new("runaway");
    project.build_planted("built");
    project.case("jelly/large", "hog 900", "1\n");
    project.case("jelly/runaway", "hoard 3000", "1\n");

    let large = project.judge(&["--jelly", "../built", "large"]);
    assert_run(&large, 0, 1, &["MLE  jelly/large", " MB\n     standard output:\n       1\n"]);
    let runaway = project.judge(&["--jelly", "../built", "runaway"]);
    assert_run(&runaway, 0, 1, &["MLE  jelly/runaway", " MB  stopped at 1 GB\n"]);
    assert!((1024.0..2000.0).contains(&peak(&runaway)), "{}", runaway.stdout);
}
