//! How and when a .rs file is compiled.

use super::project::{assert_run, Project};

const RIGHT: &str = "fn main() { println!(\"1\") }";

/// A project with this Jelly, and one case for it whose answer is 1.
fn with_jelly(name: &str, source: &str) -> Project {
    let project = Project::new(name);
    project.case("jelly/a", "", "1\n");
    project.file("src/bin/jelly.rs", source);
    project
}

/// No earlier edition has `TryInto` in its prelude, and the next one reserves the word `gen`.
#[test]
fn the_edition_is_2021() {
    let source = "fn main() { let gen: u8 = 1u32.try_into().unwrap(); println!(\"{}\", gen) }";
    assert_run(&with_jelly("edition", source).judge(&[]), 1, 0, &[]);
}

#[test]
fn it_is_a_release_build() {
    let source = "fn main() { assert!(!cfg!(debug_assertions)); println!(\"1\") }";
    assert_run(&with_jelly("release", source).judge(&[]), 1, 0, &[]);
}

#[test]
fn an_overflow_wraps_around_as_at_dmoj() {
    let source = "fn main() {
        let most: u8 = \"255\".parse().unwrap();
        println!(\"{}\", most + 2);
    }";
    assert_run(&with_jelly("wrapping", source).judge(&[]), 1, 0, &[]);
}

#[test]
fn a_file_is_compiled_afresh_for_each_run() {
    let project = with_jelly("afresh", RIGHT);
    assert_run(&project.judge(&[]), 1, 0, &[]);
    project.file("src/bin/jelly.rs", "not Rust");
    assert_run(&project.judge(&[]), 0, 1, &["CE   src/bin/jelly.rs"]);
}

#[test]
fn a_file_cannot_use_the_one_beside_it() {
    let project = with_jelly("alone", "mod one; fn main() { one::print() }");
    project.file("src/bin/one.rs", "pub fn print() { println!(\"1\") }");
    assert_run(&project.judge(&[]), 0, 1, &["CE   src/bin/jelly.rs", "file not found"]);
}

/// One case of Cubes is not selected, and the other has no expected file.
#[test]
fn a_solution_is_compiled_only_if_a_case_needs_it() {
    let project = with_jelly("unneeded", RIGHT);
    project.file("src/bin/cubes.rs", "not Rust");
    project.case("cubes/unselected", "", "1\n");
    project.file("inputs/cubes/alone.in", "");
    assert_run(&project.judge(&["/a"]), 1, 1, &["AC   jelly/a ", "BAD  inputs/cubes/alone.in"]);
}

#[test]
fn a_compile_error_is_shown_without_the_warnings_before_it() {
    let source = "use std::fs; fn main() { let one: u8 = true; }";
    let outcome = with_jelly("warnings", source).judge(&[]);
    assert_run(&outcome, 0, 1, &["CE   src/bin/jelly.rs", "mismatched types"]);
    assert!(!outcome.stdout.contains("warning"), "{}", outcome.stdout);
}
