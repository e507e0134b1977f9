//! What is kept from run to run, and what is compiled afresh.

use super::project::{assert_run, Project};
use crate::support::run;
use std::fs;

/// Notes the name of each file that it compiles.
const RUSTC: &str = r#"
    PATH=${PATH#*:}
    for last; do :; done
    echo "${last##*/}" >>"${0%/*}/log"
    exec rustc "$@""#;

const EVERYTHING: &str = "meter.rs lib.rs generate.rs";

/// A project with one recipe. Its generator is a stand-in, which is quick to compile.
fn with_a_recipe(name: &str) -> Project {
    let project = Project::new(name);
    fs::remove_file(project.folder.join("target/helpers")).unwrap();
    fs::remove_dir_all(project.folder.join("src/kit")).unwrap();
    project.file("src/kit/lib.rs", "pub mod jelly { pub mod shape; }");
    project.file("src/kit/jelly/shape.rs", "pub const INPUT: &str = \"print 1\";");
    project
        .file("src/tools/generate.rs", "fn main() { println!(\"{}\", kit::jelly::shape::INPUT) }");
    project.file("inputs/jelly/a.gen", "");
    project.file("expected/jelly/a.out", "1\n");
    project.script("bin/rustc", RUSTC);
    project.script("bin/uname", "cat \"${0%/*}/platform\"");
    project.file("bin/platform", "");
    project
}

/// The files that a passing run of a built program compiles.
fn compiled(project: &Project) -> String {
    project.file("bin/log", "");
    let judge = "PATH=$PWD/bin:$PATH ./run_all.sh --jelly src/planted";
    assert_run(&run(&mut project.shell(judge)), 1, 0, &[]);
    project.read("bin/log").trim_end().replace('\n', " ")
}

#[test]
fn a_helper_is_compiled_again_only_after_a_change_to_a_source_or_the_platform_or_if_damaged() {
    let project = with_a_recipe("changed sources");
    assert_eq!(compiled(&project), EVERYTHING);
    for (change, wanted) in [
        ("true", ""),
        ("echo >>src/kit/lib.rs", "lib.rs generate.rs"),
        ("echo >>src/kit/jelly/shape.rs", "lib.rs generate.rs"),
        ("echo >>src/tools/generate.rs", "lib.rs generate.rs"),
        ("echo >>src/meter.rs", "meter.rs"),
        ("echo >>bin/platform", EVERYTHING),
        ("for helper in target/helpers/*; do : >$helper; done", EVERYTHING),
    ] {
        run(&mut project.shell(change));
        assert_eq!(compiled(&project), wanted, "{}", change);
    }
}

#[test]
fn a_meter_that_cannot_be_built_is_not_blamed_on_the_program() {
    let project = with_a_recipe("broken meter");
    project.file("src/meter.rs", "fn main() { oops }");
    let outcome = project.judge(&[]);
    assert_run(&outcome, 0, 1, &["BAD  src/meter.rs", "cannot find value `oops`"]);
    assert!(!outcome.stdout.contains("not run"), "{}", outcome.stdout);
}

#[test]
fn a_meter_that_fails_while_running_shows_its_log_and_ends_the_run() {
    let project = with_a_recipe("failing meter");
    project.case("jelly/b", "print 1", "1\n");
    let meter = r#"fn main() { eprintln!("no room for a thread"); std::process::exit(1) }"#;
    project.file("src/meter.rs", meter);
    let phrases = [
        "BAD  jelly/b: the meter, which runs each program, failed\n",
        "     standard error:\n       no room for a thread\n",
        "\n1 not run\n",
    ];
    assert_run(&project.judge_planted(&[]), 0, 1, &phrases);
}
