//! The cases in inputs/.

use crate::support::{is_answer, root, solve, solve_in_bricks};
use kit::case::Case;
use kit::output;
use kit::problem::Problem;
use std::collections::BTreeSet;
use std::fs;

/// run_all.sh tells a stray file from litter, so here both are passed over.
pub fn all_cases() -> Vec<Case> {
    let folders = Problem::BOTH.map(|problem| root().join("inputs").join(problem.name()));
    let entries =
        folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap().map(Result::unwrap));
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut cases: Vec<Case> = shown.flat_map(|entry| Case::at(&entry.path())).collect();
    assert!(cases.iter().any(is_recipe) && !cases.iter().all(is_recipe));
    cases.sort_by_key(|case| case.path.clone());
    cases
}

pub fn is_recipe(case: &Case) -> bool {
    case.path.extension().unwrap() == "gen"
}

/// The words of the expected file, which a user may have saved in any editor.
pub fn expected(case: &Case) -> String {
    output::words(&fs::read_to_string(&case.expected).unwrap()).join("\n") + "\n"
}

#[test]
fn the_solutions_pass_every_case_and_the_variant_those_within_the_statement() {
    for case in all_cases() {
        let input = case.input().unwrap();
        let warnings = case.problem.read(&input).unwrap().warnings.len();
        let outcome = solve(case.problem, &input);
        assert!(is_answer(&outcome, &expected(&case), warnings), "{:?}: {:?}", case.path, outcome);
        if case.problem == Problem::Jelly && case.problem.outside_statement(&input) == Ok(None) {
            assert_eq!(solve_in_bricks(&input), outcome, "{:?}", case.path);
        }
    }
}

#[test]
fn the_references_pass_the_small_cases() {
    for case in all_cases().iter().filter(|case| !is_recipe(case)) {
        let output = case.problem.reference(&case.input().unwrap());
        assert_eq!(output, Ok(expected(case)), "{:?}", case.path);
    }
}

#[test]
fn a_maze_of_every_size_in_the_statement_has_a_way_through() {
    let input = fs::read(root().join("inputs/cubes/every-size.in")).unwrap();
    let mazes = Problem::Cubes.read(&input).unwrap().grids;
    let solvable = mazes.iter().filter(|maze| Problem::Cubes.solve(maze).answer > 0);
    assert!(solvable.map(|maze| maze.size[0]).eq(5..=11));
}

#[test]
fn the_list_of_cases_outside_the_statement_is_exact() {
    let line = |case: &Case| {
        let reason = case.problem.outside_statement(&case.input().unwrap()).unwrap()?;
        Some(format!("{}/{}: {}", case.problem.name(), case.path.file_stem()?.to_str()?, reason))
    };
    let wanted: BTreeSet<String> = all_cases().iter().filter_map(line).collect();
    let list = fs::read_to_string(root().join("inputs/outside-the-statement.txt")).unwrap();
    let listed = list.lines().filter(|line| !line.starts_with('#')).map(String::from).collect();
    let odd: Vec<&String> = wanted.symmetric_difference(&listed).collect();
    assert!(odd.is_empty(), "add to outside-the-statement.txt, or remove from it: {:#?}", odd);
}

#[test]
fn the_statement_allows_a_side_of_150_and_no_last_line_end_but_nothing_more() {
    let row = |length: usize| format!("{} 1 1\nJ{}", length, "1".repeat(length - 1));
    let is_within = |input: String| Problem::Jelly.outside_statement(input.as_bytes()) == Ok(None);
    assert!(is_within(row(150)) && is_within(row(150) + "\n"));
    assert!(!is_within(row(151)) && !is_within(row(150) + "\n\n"));
}
