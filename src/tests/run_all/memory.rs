//! Measuring, limiting and capping memory.

use super::project::{assert_run, Project};
use crate::process::Outcome;
use crate::support::{lacks_time, run};

/// The megabytes in the first verdict.
fn peak(outcome: &Outcome) -> f64 {
    let before = outcome.stdout.split_once(" MB").expect(&outcome.stdout).0;
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_memory_limit_is_256_mb() {
    if lacks_time() {
        return;
    }
    let project = Project::new("memory");
    project.case("jelly/under", "hog 245", "1\n");
    project.case("jelly/vast", "hog 260", "1\n");
    let outcome = project.judge(&[]);
    assert_run(&outcome, 1, 1, &["AC   jelly/under", "MLE  jelly/vast"]);
    assert!((245.0..256.0).contains(&peak(&outcome)), "{}", outcome.stdout);
}

#[test]
fn a_stopped_program_has_its_peak_memory_and_above_the_limit_is_mle() {
    if lacks_time() {
        return;
    }
    let project = Project::new("stopped memory");
    project.case("jelly/some", "hoard 30", "1\n");
    project.case("jelly/vast", "hoard 260", "1\n");
    // The alarm is a `sleep`. This one wakes when the program says that it holds its memory.
    let when_held =
        "[ $1 = 500 ] || exec /bin/sleep $1; until [ -s stdout ]; do /bin/sleep 0.1; done";
    project.script("bin/sleep", when_held);
    let outcome = run(&mut project.shell("PATH=$PWD/bin:$PATH ./run_all.sh --time-limit 500"));
    assert_run(&outcome, 0, 2, &["TLE  jelly/some", "MLE  jelly/vast"]);
    assert!((30.0..40.0).contains(&peak(&outcome)), "{}", outcome.stdout);
}

#[test]
fn the_figure_of_each_kind_of_time_is_shown_in_mb() {
    let project = Project::new("kinds of time");
    project.case("jelly/a", "", "1\n");
    project.script("attempt", "echo 1");
    for (system, version, flag, report) in [
        ("linux-gnu", "GNU", "-f%M", "2560"),
        ("freebsd14", "", "-l", "  2560  maximum resident set size"),
        ("darwin24", "", "-l", "  2621440  maximum resident set size"),
    ] {
        let time = "case $1 in --version) echo $VERSION ;; $FLAG) shift; \"$@\"; echo \"$REPORT\" >&2 ;; esac";
        project.script("bin/time", time);
        let mut judge =
            project.shell("OSTYPE=$SYSTEM PATH=$PWD/bin:$PATH ./run_all.sh --jelly attempt");
        judge.envs([("SYSTEM", system), ("VERSION", version), ("FLAG", flag), ("REPORT", report)]);
        assert_run(&run(&mut judge), 1, 0, &[" 2.5 MB\n"]);
    }
}

#[test]
fn a_time_that_cannot_be_trusted_is_not_asked() {
    let project = Project::new("busybox");
    project.case("jelly/hog", "hog 260", "1\n");
    // As BusyBox's does, it takes GNU's flag and no other, and reports four times too much.
    project.script("bin/time", "[ \"$1\" = -f%M ] && shift && \"$@\" && echo 1064960 >&2");
    let outcome = run(&mut project.shell("PATH=$PWD/bin:$PATH ./run_all.sh"));
    assert_run(&outcome, 1, 0, &[" s         -\n"]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_capped() {
    let project = Project::new("memory cap");
    project.case("jelly/hog", "hog 2000", "1\n");
    assert_run(&project.judge(&[]), 0, 1, &["RE   jelly/hog", "memory allocation"]);
}
