//! The tools that the script needs, and what else around it may go wrong.

use super::project::{assert_run, Project};
use crate::process::Outcome;
use crate::support::{answer, run};
use std::fs;

/// The names in the script's list.
fn tools(project: &Project) -> Vec<String> {
    let script = project.read("run_all.sh");
    let list = script.split_once("\nTOOLS=(").unwrap().1.split_once(')').unwrap().0;
    list.split_whitespace().map(String::from).collect()
}

/// A project whose folder `bin` has bash and the listed tools. Its rustc can find a linker.
fn with_only_the_tools(name: &str) -> Project {
    let project = Project::new(name);
    project.script("bin/rustc", "PATH=$WHOLE_PATH; exec rustc \"$@\"");
    project.script("crash", "i=0; while [ $((i += 1)) -lt 30 ]; do echo $i; done; exit 3");
    let link = r#"[ -e "bin/$0" ] || ln -s "$(command -v "$0")" bin"#;
    for tool in tools(&project).iter().map(String::as_str).chain(["bash"]) {
        assert_eq!(run(project.shell(link).arg(tool)), answer(""));
    }
    project
}

fn judge(project: &Project, arguments: &str) -> Outcome {
    let judge = format!("export WHOLE_PATH=\"$PATH\"; PATH=$PWD/bin ./run_all.sh {}", arguments);
    run(&mut project.shell(&judge))
}

#[test]
fn the_listed_tools_are_all_that_the_script_needs() {
    let project = with_only_the_tools("enough tools");
    project.case("jelly/right", "print 1", "1\n");
    project.case("jelly/wrong", "print 2", "1\n");
    project.case("jelly/vast", "hog 260", "1\n");
    let phrases = ["AC   jelly/right", "printed \"2\"", "MLE  jelly/vast"];
    let compiled = judge(&project, "");
    assert_run(&compiled, 1, 2, &phrases);

    let given = judge(&project, "--jelly crash right");
    assert_run(&given, 0, 1, &["exit status 3", "       29\n", "the whole log: target/"]);
    assert_eq!(compiled.stderr + &given.stderr, "");
}

#[test]
fn a_missing_tool_is_named_and_nothing_is_judged() {
    let project = with_only_the_tools("missing tool");
    project.case("jelly/a", "", "1\n");
    for tool in tools(&project) {
        let path = project.folder.join("bin").join(&tool);
        let away = project.folder.join("away");
        fs::rename(&path, &away).unwrap();
        let shown = judge(&project, "--jelly crash").stdout;
        assert!(shown.starts_with(&format!("BAD  {} is not on the PATH", tool)), "{}", shown);
        assert!(shown.ends_with("tools\n0 passed, 1 failed\n"), "{}", shown);
        fs::rename(&away, &path).unwrap();
    }
}

#[test]
fn a_tool_that_fails_is_not_blamed_on_the_program() {
    let project = Project::new("failing tool");
    project.case("jelly/a", "print 1", "1\n");
    // Each works until the cases have been found, or until the program has run.
    for (tool, once_there_is, words) in [
        ("cat", "given.in", "no input could be made"),
        ("sed", "given.in", "no input could be made"),
        ("sed", "usage", "could not be compared"),
    ] {
        let body = format!("[ ! -e {} ] && PATH=${{PATH#*:}} exec {} \"$@\"", once_there_is, tool);
        project.script(&format!("{0}/{0}", tool), &body);
        let judge = "PATH=$PWD/$0:$PATH ./run_all.sh --jelly src/planted";
        assert_run(&run(project.shell(judge).arg(tool)), 0, 1, &["BAD  jelly/a", words]);
    }
}

#[test]
fn a_case_that_is_lost_in_sorting_fails_the_run() {
    let project = Project::new("lost case");
    project.case("jelly/a", "print 1", "1\n");
    project.case("jelly/b", "print 2", "1\n");
    project.script("bin/cat", "[ \"$1\" != case.2 ] && PATH=${PATH#*:} exec cat \"$@\"");
    let outcome = run(&mut project.shell("PATH=$PWD/bin:$PATH ./run_all.sh --jelly src/planted"));
    assert_run(&outcome, 0, 1, &["BAD  the cases could not be sorted"]);
}

/// The first run makes sure of the meter, which can't be compiled under these.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn the_users_own_settings_do_not_fail_a_built_program() {
    let project = Project::new("settings");
    project.case("jelly/a", "print 1", "1\n");
    for settings in ["true", "ulimit -v 262144; export RUST_MIN_STACK=1073741824"] {
        let judge = format!("{}; ./run_all.sh --jelly src/planted", settings);
        assert_run(&run(&mut project.shell(&judge)), 1, 0, &[]);
    }
}

/// Only the first line is needed to tell the problem. A reader that left after it would not break
/// the pipe every time, so there are several inputs.
#[test]
fn no_pipe_is_broken_by_a_large_input_if_sigpipe_is_ignored() {
    let project = Project::with_attempt("large flat inputs", "echo 1");
    for number in 0..8 {
        project.file(&format!("data/{}.in", number), &"1 1 1\n".repeat(20_000));
        project.file(&format!("data/{}.out", number), "1\n");
    }
    let judge = "trap '' PIPE; ./run_all.sh --jelly attempt --cases data";
    let outcome = run(&mut project.shell(judge));
    assert_eq!(outcome.stderr, "");
    assert_run(&outcome, 8, 0, &[]);
}
