//! The power of the cases, on solutions with a wrong idea, a slip of the finger or too low a bound.

use crate::cases::{all_cases, expected, is_recipe};
use crate::process::PATIENCE;
use crate::support::{assert_says, command, run, scratch, target, write};
use kit::case::Case;
use kit::problem::Problem::{self, Cubes, Jelly};
use kit::runner::{Origin, Runner};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

/// The case that is named for each wrong idea, and the change that it makes to the problem's
/// textbook solution.
pub const MISREADINGS: &[(Problem, &str, &str, &str)] = &[
    (Cubes, "go-down-again", "level > 0 &&", "false &&"),
    (Cubes, "down-from-the-top-level", "level > 0 &&", "level > 0 && level < last &&"),
    (Cubes, "climb-into-holes", " && cells[cell + area] == b'o'", ""),
    (
        Cubes,
        "no-climbing-from-a-hole",
        "cells[cell + area] == b'o'",
        "(cells[cell + area] == b'o' || cells[cell] == b'o')",
    ),
    // It leaps over the hole, and then it never steps onto one.
    (
        Cubes,
        "walk-over-a-hole",
        "visit(x < last,",
        "visit(x < last && cells[cell + 1] == b'o', cell + 2); visit(x < last,",
    ),
    (
        Cubes,
        "walk-over-a-hole",
        "if allowed &&",
        "if allowed && (next / area != level || cells[next] != b'o') &&",
    ),
    (Cubes, "no-way-through", "    0\n}", "    u32::MAX\n}"),
    (Cubes, "even-size", "side - 1);", "side / 2 * 2);"),
    (Cubes, "sample", "= length + 1", "= length + u32::from(next / area == level)"),
    (Cubes, "sample", "return length", "return length - 1"),
    (Cubes, "gaps-in-any-wall", "x == 0 || y == 0 || x == last ||", "y == 0 ||"),
    USUAL_DOORS,
    (
        Cubes,
        "doors-at-each-end-of-a-wall",
        "(0..area).filter",
        "(0..area - side - 1).chain(area - side..area).filter",
    ),
    (Cubes, "doors-into-open-rooms", "pop_front", "pop_back"),
    (
        Cubes,
        "down-off-the-diagonals",
        "cells[cell] == b'o'",
        "cells[level * area + x * side + x] == b'o'",
    ),
    (
        Jelly,
        "pay-the-last-block",
        "return cost",
        "return cost - u32::from(grid[block] - b'0').min(cost)",
    ),
    (
        Jelly,
        "first-side-is-not-cheapest",
        "distance[next] = total;",
        "distance[next] = total; if next % width == 0 { return total; }",
    ),
    (
        Jelly,
        "first-side-has-density-two",
        "distance[next] = total;",
        "distance[next] = total; if next % width == 0 && total <= cost + 2 { return total; }",
    ),
    (
        Jelly,
        "double-back",
        "block + width,",
        "if y < start / width % height { block - width } else { block + width },",
    ),
    (Jelly, "u-turn-along-x", "block - 1,", "if x > start % width { block } else { block - 1 },"),
    (Jelly, "long-rows", AXES, "[size[2], size[1], size[0]]"),
    (Jelly, "more-layers-than-rows", AXES, "[size[0], size[2], size[1]]"),
    (
        Jelly,
        "y-longest-out-front",
        "block + width,",
        "if y + 1 < width { block + width } else { block },",
    ),
    (
        Jelly,
        "z-longest-out-top",
        "block + area]",
        "if z + 1 < width { block + area } else { block }]",
    ),
    // The search of the left side ends too soon, and then that of the bottom.
    (
        Jelly,
        "z-longest-out-left",
        "return cost",
        "if cost > 0 && x == 0 && z >= width { continue; } return cost",
    ),
    (
        Jelly,
        "x-longest-out-bottom",
        "return cost",
        "if cost > 0 && z == 0 && x >= height { continue; } return cost",
    ),
    (
        Jelly,
        "julie-off-the-diagonals",
        "let area =",
        "let start = start - start % width + start / width % height % width; let area =",
    ),
    (
        Jelly,
        "start-in-the-first-row",
        "return cost",
        "return if y == 0 { cost.max(1) } else { cost }",
    ),
];

/// The same for cubes_in_arrays.rs. Each of these is right on any maze alone.
const READING_LEFTOVERS: &[(&str, &str, &str)] = &[
    ("after-a-larger-maze", "z + 1 < n && ", ""),
    ("doors-after-a-larger-maze", "x + 1 < n", "x + 1 <= n"),
    ("doors-after-a-larger-maze", "y + 1 < n", "y + 1 <= n"),
];

/// The case that is named for each extreme, and a bound just below that, as a change to the
/// textbook solution `with_counters`. To pass its bound is a crash, as with a bad index.
const BOUNDS: &[(Problem, &str, &str, &str)] = &[
    (Cubes, "every-size", "return", "assert!(side != 10); return"),
    (Cubes, "longest-way", "return", "assert!(length < 585); return"),
    (Cubes, "most-turns", "return", "assert!(turns[cell] < 418); return"),
    (Cubes, "most-changes-of-level", "return", "assert!(level_changes[cell] < 250); return"),
    (Cubes, "widest-frontier", "let length", "assert!(queue.len() < 136); let length"),
    (Cubes, "most-mazes-and-cells", "return", "assert!(queued < 892); return"),
    (Cubes, "most-mazes-and-cells", "&input[..]", "&input[..input.len().min(19 * 1335)]"),
    (Jelly, "most-moves-and-turns", "return", "assert!(moves[block] < 650); return"),
    (Jelly, "most-moves-and-turns", "return", "assert!(turns[block] < 649); return"),
    (Jelly, "most-blocks-eaten", "return", "assert!(queued < 148 * 148 * 148); return"),
    (
        Jelly,
        "fullest-queue",
        "let block =",
        "assert!(buckets[cost as usize % 10].len() < 620_000); let block =",
    ),
    (Jelly, "farthest-start", "let area =", "assert!(start % width < 148); let area ="),
];

/// The case that is named for each way of leading far, and the blocks that a Jelly skips if it is
/// confined just too tightly for that: by a box, a radius of either kind, or a depth.
const CONFINEMENTS: &[(&str, &str)] = &[
    ("farthest-along-an-axis", "apart.iter().any(|&far| far >= 134)"),
    ("farthest-way-out", "apart.iter().sum::<usize>() >= 331"),
    ("farthest-way-out", "apart.iter().map(|far| far * far).sum::<usize>() >= 191 * 191"),
    ("through-the-centre", "depth([x, y, z]) >= depth(julie) + 59"),
];

const USUAL_DOORS: (Problem, &str, &str, &str) = (
    Cubes,
    "gaps-in-any-wall",
    "if level == last && on_rim(x, y) {",
    "if length == 1 && y != last { break; } if level == last && y == 0 {",
);
const AXES: &str = "[size[0], size[1], size[2]]";

fn textbook(problem: Problem) -> &'static str {
    match problem {
        Cubes => include_str!("../bench/yardsticks/cubes_bfs.rs"),
        Jelly => include_str!("../bench/yardsticks/jelly_buckets.rs"),
    }
}

pub fn misread(problem: Problem, from: &str, to: &str) -> String {
    change(textbook(problem), from, to)
}

/// The textbook solution, counting what it queues, and the moves of the way to each.
fn with_counters(problem: Problem) -> String {
    let (length, here) = match problem {
        Cubes => ("cells.len()", "cell"),
        Jelly => ("grid.len()", "block"),
    };
    let declare = "let mut queued = 0;
        let mut before = vec![0; LENGTH];
        let [mut moves, mut turns, mut level_changes] = [(); 3].map(|()| vec![0u16; LENGTH]);
        let mut distance";
    let count = "queued += 1;
        before[next] = HERE;
        moves[next] = moves[HERE] + 1;
        turns[next] = turns[HERE] + u16::from(moves[HERE] > 0 && before[HERE] + next != 2 * HERE);
        level_changes[next] = level_changes[HERE] + u16::from(next / area != HERE / area);
        distance[next] = ";
    let source = misread(problem, "let mut distance", &declare.replace("LENGTH", length));
    change(&source, "distance[next] = ", &count.replace("HERE", here))
}

/// The textbook Jelly, but that it skips the blocks that meet a condition.
fn confined(condition: &str) -> String {
    let skip = "let julie = [start % width, start / width % height, start / area];
        let apart = [(x, julie[0]), (y, julie[1]), (z, julie[2])].map(|(a, b)| a.max(b) - a.min(b));
        let depth = |at: [usize; 3]| at.iter().map(|&at| at.min(149 - at)).min().unwrap();
        if CONDITION { continue; }
        if x == 0";
    misread(Jelly, "if x == 0", &skip.replace("CONDITION", condition))
}

fn change(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "{}", from);
    source.replace(from, to)
}

/// Compiles a source file, to the path that it returns. The inputs aren't worth the time of `-O`.
fn compile(name: &str, source: &str) -> PathBuf {
    let folder = scratch(name);
    write(&folder.join("program.rs"), source);
    let flags = ["--edition", "2021", "-A", "warnings", "-C", "debug-assertions=off"];
    let rustc = run(command("rustc").args(flags).arg("program.rs").current_dir(&folder));
    assert_says(&rustc, 0, &[]);
    folder.join("program")
}

/// The program for a row of `MISREADINGS`. They are compiled once, for all the tests.
pub fn misreading_program(row: usize) -> PathBuf {
    static BUILD: Once = Once::new();
    BUILD.call_once(|| {
        for (row, &(problem, _, from, to)) in MISREADINGS.iter().enumerate() {
            compile(&format!("misreadings/{}", row), &misread(problem, from, to));
        }
    });
    target().join(format!("tmp/misreadings/{}/program", row))
}

fn name(case: &Case) -> String {
    case.path.file_stem().unwrap().to_string_lossy().into_owned()
}

/// The names of those of the cases that a program fails.
fn failed_among(cases: &[Case], program: &Path) -> Vec<String> {
    let input = program.with_file_name("input");
    let mut runner = Runner::new(program, Origin::Compiled, cases[0].problem, &input).unwrap();
    let mut failed = Vec::new();
    for case in cases {
        fs::write(&input, case.input().unwrap()).unwrap();
        if runner.run(PATIENCE).unwrap().and_then(|run| run.answer()) != Some(expected(case)) {
            failed.push(name(case));
        }
    }
    failed
}

/// The names of the small cases within the statement that a program fails.
fn failed_cases(problem: Problem, program: &Path) -> Vec<String> {
    let mut cases = all_cases();
    cases.retain(|case| case.problem == problem && !is_recipe(case));
    cases.retain(|case| problem.outside_statement(&case.input().unwrap()) == Ok(None));
    failed_among(&cases, program)
}

fn cases_named(problem: Problem, names: &[&str]) -> Vec<Case> {
    let mut cases = all_cases();
    cases.retain(|case| case.problem == problem && names.contains(&name(case).as_str()));
    cases
}

/// Those of the names that have none of the words.
fn without(words: &[&str], mut names: Vec<String>) -> Vec<String> {
    names.retain(|name| !words.iter().any(|word| name.contains(word)));
    names
}

/// The control: a case that a changed program fails is failed because of the change.
#[test]
fn the_unchanged_solutions_pass_every_case_that_is_used_here() {
    for problem in Problem::BOTH {
        let rows = BOUNDS.iter().filter(|row| row.0 == problem);
        let extremes = cases_named(problem, &rows.map(|row| row.1).collect::<Vec<_>>());
        for source in [textbook(problem), &with_counters(problem)] {
            let program = compile("control", source);
            assert_eq!(failed_cases(problem, &program), [""; 0]);
            assert_eq!(failed_among(&extremes, &program), [""; 0]);
        }
    }
    let in_arrays = compile("control", include_str!("cubes_in_arrays.rs"));
    assert_eq!(failed_cases(Cubes, &in_arrays), [""; 0]);
}

#[test]
fn each_bound_that_is_too_low_fails_the_case_that_is_named_for_its_extreme() {
    for &(problem, case, from, to) in BOUNDS {
        let program = compile("bound", &change(&with_counters(problem), from, to));
        assert_eq!(failed_among(&cases_named(problem, &[case]), &program), [case], "{}", to);
    }
}

#[test]
fn a_search_that_stays_near_julie_fails_just_the_far_case_that_is_named_for_its_confinement() {
    let names: Vec<&str> = CONFINEMENTS.iter().map(|row| row.0).collect();
    let cases = cases_named(Jelly, &names);
    for &(case, condition) in CONFINEMENTS {
        let program = compile("confined", &confined(condition));
        assert_eq!(failed_among(&cases, &program), [case], "{}", condition);
    }
}

#[test]
fn each_misreading_fails_the_case_that_is_named_for_it() {
    for (row, &(problem, case, _, to)) in MISREADINGS.iter().enumerate() {
        let failed = failed_cases(problem, &misreading_program(row));
        assert!(failed.iter().any(|name| name == case), "{:?} fails only {:?}", to, failed);
    }
}

#[test]
fn reading_what_a_larger_maze_left_fails_the_case_that_is_named_for_it_and_no_other_kind() {
    for &(case, from, to) in READING_LEFTOVERS {
        let source = change(include_str!("cubes_in_arrays.rs"), from, to);
        let failed = failed_cases(Cubes, &compile("leftovers", &source));
        assert!(failed.iter().any(|name| name == case), "{:?} fails only {:?}", from, failed);
        assert_eq!(without(&["after-a-larger-maze"], failed), [""; 0]);
    }
}

#[test]
fn assuming_the_usual_doors_fails_only_cases_that_are_named_for_their_doors() {
    let (problem, _, from, to) = USUAL_DOORS;
    let failed = failed_cases(problem, &compile("usual-doors", &misread(problem, from, to)));
    assert_eq!(without(&["door"], failed), ["gaps-in-any-wall"]);
}

#[test]
fn assuming_equal_sides_fails_only_cases_that_are_named_for_their_sides() {
    let only_cubic = "if size != [size[0]; 3] { return Ok(()); } let start =";
    let program = compile("equal-sides", &misread(Jelly, "let start =", only_cubic));
    let words = ["rows", "layers", "uneven", "axis", "longest"];
    assert_eq!(without(&words, failed_cases(Jelly, &program)), ["example"]);
}
