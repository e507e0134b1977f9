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

/// The script has variables of its own with these names.
#[test]
fn a_program_gets_the_environment_that_the_user_has() {
    let project = Project::new("environment");
    project.script("attempt", "echo \"${LC_ALL-none} $CDPATH $ROOT $TIME_LIMIT $name $work\"");
    for locale in [None, Some("POSIX")] {
        project.case("jelly/a", "", &format!("{} . josé 7 \"$a\" b\nc", locale.unwrap_or("none")));
        let mut judge = project.shell("./run_all.sh --jelly attempt");
        judge.env_remove("LC_ALL").envs(locale.map(|locale| ("LC_ALL", locale)));
        judge.envs([("CDPATH", "."), ("ROOT", "josé"), ("TIME_LIMIT", "7")]);
        assert_run(&run(judge.env("name", "\"$a\"").env("work", "b\nc")), 1, 0, &[]);
    }
}

/// The comment swallows the CR, which `env` itself forgives only from GNU's 9.0 on.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_script_that_works_with_crlf_is_not_refused() {
    let project = Project::new("crlf");
    project.case("jelly/a", "", "1\n");
    project.script("src/attempt", "");
    project.file("src/attempt", "#!/usr/bin/env -S sh # as at DMOJ\r\necho 1\r\n");
    assert_run(&project.judge(&["--jelly", "attempt"]), 1, 0, &[]);
}

#[test]
fn a_file_that_cannot_be_run_is_refused() {
    let project = Project::new("unfit");
    project.file("src/a.py", "#!/usr/bin/env python3\n");
    project.file("src/a.cpp", "#include <cstdio>\n");
    project.file("src/crlf.py", "#!/usr/bin/env python3\r\nprint(1)\r\n");
    project.script("src/crlf.sh", "");
    project.file("src/crlf.sh", "#!/bin/sh -e\r\necho 1\r\n");
    project.file("src/marked.py", "\u{feff}#!/usr/bin/env python3\n");
    project.file("src/built", "\x7fELF\x02\x01\x01\0");
    project.file("src/main.jar", "PK\x03\x04\n\0\0");
    project.script("src/Main.class", "");
    project.file("src/Main.class", "\u{ca}\0\0\0=");
    for (path, why) in [
        ("crlf.py", "Windows line ends"),
        ("crlf.sh", "Windows line ends"),
        ("marked.py", "byte-order mark"),
        ("built", "chmod +x"),
        ("main.jar", "needs a wrapper script"),
        ("Main.class", "needs a wrapper script"),
        ("python3 a.py", "needs a wrapper script"),
        ("none.rs", "none.rs is not a readable file"),
        ("bin", "bin is not"),
        ("a.py", "chmod +x"),
        ("a.cpp", "compile it first, or give it a #! line; see \"Debugging your own attempt\" in"),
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
