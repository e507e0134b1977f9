//! --cubes PROGRAM and --jelly PROGRAM.

use super::project::{assert_run, Project};
use crate::support::{assert_says, run};

#[test]
fn an_attempt_is_judged_on_its_own_problem_within_the_statement() {
    let project = Project::new("attempt");
    project.case("cubes/a", "print 1", "1\n");
    project.case("jelly/a", "print 1", "1\n");
    project.case("jelly/ab", "print 2", "2\n");
    project.file("inputs/outside-the-statement.txt", "cubes/a: why\njelly/ab: why\n");
    project.file("src/my-1st attempt.rs", "fn main() { println!(\"1\") }");
    let outcome = project.judge(&["--jelly", "my-1st attempt.rs"]);
    assert_run(&outcome, 1, 0, &["AC   jelly/a ", "\n1 skipped, "]);
    assert_run(&project.judge(&[]), 3, 0, &[]);
}

#[test]
fn a_script_runs_where_the_user_stands_with_both_inputs_and_no_cap_on_memory() {
    let project = Project::new("script");
    let cap = run(&mut project.shell("ulimit -v")).stdout;
    project.case("cubes/a", "a\n", &format!("a\na\nb\n{}", cap));
    project.file("src/note", "b\n");
    project.script("src/attempt", "cat - \"$1\" note; ulimit -v");
    assert_run(&project.judge(&["--cubes", "attempt"]), 1, 0, &[]);
}

#[test]
fn a_file_that_cannot_be_run_is_refused() {
    let project = Project::new("unfit");
    project.file("src/a.py", "#!/usr/bin/env python3\n");
    project.file("src/a.cpp", "#include <cstdio>\n");
    for (path, why) in [
        ("none.rs", "none.rs is not a readable file"),
        ("bin", "bin is not"),
        ("a.py", "chmod +x"),
        ("a.cpp", "compile it"),
    ] {
        assert_says(&project.judge(&["--jelly", path]), 2, &[why]);
    }
    assert_says(&project.judge(&["--cubes"]), 2, &["--cubes needs a program"]);
}

#[test]
fn a_run_that_starts_no_program_is_not_judged_on_the_last_output() {
    let project = Project::new("vanishing");
    project.case("jelly/a", "", "1\n");
    project.case("jelly/b", "", "1\n");
    project.case("jelly/c", "", "1\n");
    project.script("src/once", "rm \"$0\"; echo 1");
    let phrases = ["AC   jelly/a ", "BAD  jelly/b: the program could not be run"];
    assert_run(&project.judge(&["--jelly", "once"]), 1, 1, &phrases);
}
