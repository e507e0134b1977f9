//! What is kept from run to run, and what is compiled afresh.

use super::project::{assert_run, Project};
use crate::support::run;
use std::fs;

/// Notes the name of each file that it compiles, and adds the file `version` to its version.
const RUSTC: &str = r#"
    PATH=${PATH#*:}
    for last; do :; done
    if [ "$1" = -V ]; then cat "${0%/*}/version"; else echo "${last##*/}" >>"${0%/*}/log"; fi
    exec rustc "$@""#;

const EVERYTHING: &str = "meter.rs jelly.rs lib.rs generate.rs";

/// A project with one recipe. Its generator is a stand-in, which is quick to compile.
fn with_a_recipe(name: &str) -> Project {
    let project = Project::new(name);
    fs::remove_dir_all(project.folder.join("src/kit")).unwrap();
    project.file("src/kit/lib.rs", "pub mod jelly { pub mod shape; }");
    project.file("src/kit/jelly/shape.rs", "pub const INPUT: &str = \"print 1\";");
    project
        .file("src/tools/generate.rs", "fn main() { println!(\"{}\", kit::jelly::shape::INPUT) }");
    project.file("inputs/jelly/a.gen", "");
    project.file("expected/jelly/a.out", "1\n");
    project.script("bin/rustc", RUSTC);
    project.file("bin/version", "");
    project
}

/// The files that a passing run compiles.
fn compiled(project: &Project) -> String {
    project.file("bin/log", "");
    assert_run(&run(&mut project.shell("PATH=$PWD/bin:$PATH ./run_all.sh")), 1, 0, &[]);
    project.read("bin/log").trim_end().replace('\n', " ")
}

#[test]
fn a_second_run_compiles_only_what_it_judges() {
    let project = with_a_recipe("second run");
    assert_eq!(compiled(&project), EVERYTHING);
    assert_eq!(compiled(&project), "jelly.rs");
}

#[test]
fn a_helper_is_compiled_again_after_a_change_to_a_source_or_the_compiler() {
    let project = with_a_recipe("changed sources");
    compiled(&project);
    for (file, wanted) in [
        ("src/kit/lib.rs", "jelly.rs lib.rs generate.rs"),
        ("src/kit/jelly/shape.rs", "jelly.rs lib.rs generate.rs"),
        ("src/tools/generate.rs", "jelly.rs lib.rs generate.rs"),
        ("src/meter.rs", "meter.rs jelly.rs"),
        ("bin/version", EVERYTHING),
    ] {
        project.file(file, &(project.read(file) + "\n"));
        assert_eq!(compiled(&project), wanted, "{}", file);
    }
}

#[test]
fn a_meter_that_cannot_be_built_is_not_blamed_on_the_program() {
    let project = with_a_recipe("broken meter");
    project.file("src/meter.rs", "fn main() { oops }");
    assert_run(&project.judge(&[]), 0, 1, &["BAD  src/meter.rs", "cannot find value `oops`"]);
}
