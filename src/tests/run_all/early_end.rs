//! A run that stops before its last case.

use super::project::{assert_run, Project};

#[test]
fn fail_fast_stops_after_the_first_failure_and_counts_what_is_left_if_anything_is() {
    let project = Project::new("fail fast");
    project.case("cubes/a", "print 1", "1\n");
    project.case("cubes/b", "print 2", "1\n");
    project.case("jelly/a", "print 1", "1\n");
    let end = "       print 2\nfailed, smallest first: cubes/b\nslowest: ";
    assert_run(&project.judge_planted(&["--fail-fast"]), 1, 1, &[end, "\n1 not run\n1 passed"]);
    for (word, passed, failed) in [("/a", 2, 0), ("cubes/", 1, 1)] {
        let outcome = project.judge_planted(&["--fail-fast", word]);
        assert_run(&outcome, passed, failed, &[]);
        assert!(!outcome.stdout.contains("not run"), "{}", outcome.stdout);
    }
}

/// The file in the subfolder would only have been passed over.
#[test]
fn fail_fast_stops_at_a_broken_case_and_counts_only_what_could_have_passed_or_failed() {
    let project = Project::new("fail fast on broken");
    for input in ["a.in", "b.in", "c.in", "more/d.in"] {
        project.file(&format!("src/data/{}", input), "1 1 1\nJ\n");
    }
    let outcome = project.judge_planted(&["--fail-fast", "--cases", "data"]);
    assert_run(&outcome, 0, 1, &["BAD  a.in: ", "\n2 not run\n0 passed"]);
}

#[test]
fn a_program_that_cannot_be_started_has_the_cases_that_are_left_counted() {
    let project = Project::new("no start");
    for name in ["jelly/a", "jelly/b", "jelly/c"] {
        project.case(name, "", "1\n");
    }
    project.script("src/wrapper", "exec ./missing");
    assert_run(&project.judge(&["--jelly", "wrapper"]), 0, 1, &["BAD  ", "\n2 not run\n0 passed"]);
}

/// The failure is no case's, so such a count would not add up with it.
#[test]
fn a_compile_error_has_no_count_of_cases_that_were_not_run() {
    let project = Project::new("no build");
    project.case("jelly/a", "", "1\n");
    project.file("src/a.rs", "not Rust");
    let outcome = project.judge(&["--jelly", "a.rs"]);
    assert_run(&outcome, 0, 1, &["CE   "]);
    assert!(!outcome.stdout.contains("not run"), "{}", outcome.stdout);
}
