//! The cases in inputs/, and the writing of their expected files.

use crate::support::{answer, is_answer, root, scratch, solve, solve_in_bricks, write};
use kit::case::Case;
use kit::problem::Problem;
use std::fs;

fn all_cases() -> Vec<Case> {
    let folders = Problem::BOTH.map(|problem| root().join("inputs").join(problem.name()));
    let entries =
        folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap().map(Result::unwrap));
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let cases: Vec<Case> = shown.map(|entry| Case::at(&entry.path()).unwrap()).collect();
    assert!(cases.iter().any(Case::is_recipe) && !cases.iter().all(Case::is_recipe));
    cases
}

/// The words of the expected file, which a user may have saved in any editor.
fn expected(case: &Case) -> String {
    let text = fs::read_to_string(&case.expected).unwrap();
    text.trim_start_matches('\u{feff}')
        .split_whitespace()
        .map(|word| word.to_string() + "\n")
        .collect()
}

#[test]
fn the_solutions_pass_every_case() {
    for case in all_cases() {
        let input = case.input().unwrap();
        let warnings = case.problem.read(&input).unwrap().warnings.len();
        let outcome = solve(case.problem, &input);
        assert!(is_answer(&outcome, &expected(&case), warnings), "{:?}: {:?}", case.path, outcome);
    }
}

#[test]
fn the_variant_passes_every_recipe_that_it_takes() {
    for case in all_cases().iter().filter(|case| case.problem == Problem::Jelly && case.is_recipe())
    {
        let input = case.input().unwrap();
        let jelly = &case.problem.read(&input).unwrap().grids[0];
        if !jelly.cells.contains(&b'0') && jelly.size.iter().all(|&side| side <= 150) {
            assert_eq!(solve_in_bricks(&input), answer(&expected(case)), "{:?}", case.path);
        }
    }
}

#[test]
fn the_references_pass_the_small_cases() {
    for case in all_cases().iter().filter(|case| !case.is_recipe()) {
        let output = case.problem.reference(&case.input().unwrap());
        assert_eq!(output, Ok(expected(case)), "{:?}", case.path);
    }
}

#[test]
fn an_expected_file_is_written_only_for_a_good_input() {
    let folder = scratch("expect");
    for (file, contents, output) in [
        ("jelly/plain.v2.in", "1 1 1\nJ\n", Some("0\n")),
        ("jelly/recipe.gen", "nines x=9 y=7 z=8 seed=1\n", Some("27\n")),
        ("jelly/no-julie.in", "1 1 1\n1\n", None),
        ("jelly/no-such-shape.gen", "tens x=9 y=7 z=8 seed=1\n", None),
        ("cubes/half-bad.in", "1; \n1;x\n", None),
        ("cubes/empty.in", "", None),
    ] {
        let input = folder.join("inputs").join(file);
        write(&input, contents);
        assert_eq!(
            Case::at(&input).unwrap().write_expected().is_ok(),
            output.is_some(),
            "{}",
            file
        );
        let written = fs::read_to_string(folder.join("expected").join(file).with_extension("out"));
        assert_eq!(written.ok().as_deref(), output, "{}", file);
    }
}

#[test]
fn a_file_in_the_wrong_place_is_no_case() {
    for path in ["inputs/a.in", "inputs/jam/a.in", "cases/jelly/a.in", "inputs/jelly/a.txt"] {
        assert!(Case::at(path.as_ref()).is_err(), "{}", path);
    }
}
