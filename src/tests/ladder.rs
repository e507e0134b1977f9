//! Our cases are a ladder: for a program with one mistake, the first case that fails is the one
//! that is named for it. ladder.txt lists them, so that a user's own case has no part in this.

use crate::cases::is_recipe;
use crate::support::root;
use crate::wrong_programs::{change, compile_all, fails, name, CUBES, CUBES_IN_ARRAYS, JELLY};
use kit::case::Case;
use kit::problem::Problem::{self, Cubes, Jelly};
use std::fs;
use std::path::PathBuf;

/// A rung, some text of a right solution, and what a mistake makes of that text.
type Mistake = (&'static str, &'static str, &'static str);

const LOWEST: &str = "climb-and-count-door-to-door";
const UP: &str = "cells[cell + area] == b'o'";
const DOWN: &str = "cells[cell] == b'o'";
const EXIT: &str = "level == last && on_rim(x, y)";

const IN_CUBES: &[Mistake] = &[
    (LOWEST, "return length", "return length - 1"),
    (LOWEST, "= length + 1", "= length + u32::from(next / area == level)"),
    (LOWEST, UP, DOWN),
    ("climb-into-holes", UP, "true"),
    ("corners-are-not-cut", "visit(x > 0,", "visit(y > 0, cell + 1 - side); visit(x > 0,"),
    ("doors-off-centre", EXIT, "level == last && y == 0 && x == side / 2"),
    ("every-direction", "y < last,", "false,"),
    ("no-climbing-from-a-hole", UP, "(cells[cell + area] == b'o' || cells[cell] == b'o')"),
    ("no-way-through", "    0\n}", "    u32::MAX\n}"),
    ("only-holes-lead-down", DOWN, "true"),
    ("shortest-of-two-ways", "pop_front", "pop_back"),
    (
        "some-holes-are-dead-ends",
        "if allowed",
        "if allowed && (next == cell + area || cells.get(cell + area) != Some(&b'o'))",
    ),
    ("stacked-holes", UP, "cells[cell + area] == b'o' && cells[cell] != b'o'"),
    (
        "walk-over-a-hole",
        "visit(x < last,",
        "visit(x < last && cells[cell + 1] == b'o', cell + 2); visit(x < last,",
    ),
    (
        "walk-over-a-hole",
        "if allowed",
        "if allowed && !(next / area == level && cells[next] == b'o')",
    ),
    ("even-size", "side - 1);", "side / 2 * 2);"),
    ("go-down-again", DOWN, "false"),
    ("return-to-level-one", "level > 0", "level > 1"),
    (
        "up-or-down-from-one-hole",
        DOWN,
        "cells[cell] == b'o' && cells.get(cell + area) != Some(&b'o')",
    ),
    ("one-line-for-each-maze", "rest = after;", "break;"),
    ("down-from-the-top-level", "level > 0", "level > 0 && level < last"),
    ("gaps-in-any-wall", EXIT, "level == last && y == 0"),
    (
        "each-maze-has-its-own-size",
        "search(cells, side)",
        "search(cells, (input[0] - b'0').into())",
    ),
    ("down-off-the-diagonals", DOWN, "cells[level * area + x * side + x] == b'o'"),
    (
        "doors-at-each-end-of-a-wall",
        "(0..area).filter",
        "(0..area - side - 1).chain(area - side..area).filter",
    ),
];

const IN_LARGE_CUBES: &[Mistake] = &[
    // It queues a cell once for each shortest way to it. A count stands in for the clock.
    (
        "fast-enough-in-an-open-hall",
        "distance[next] == 0 {",
        "(distance[next] == 0 || distance[next] > length) { assert!(queue.len() < 1_000_000);",
    ),
    ("two-digit-size", "rest[..semicolon]", "rest[semicolon - 1..semicolon]"),
    ("largest-size", "0u32; cells.len()", "0u32; 1000"),
];

/// Each mistake in these two lists is right on any maze alone.
const IN_CUBES_IN_ARRAYS: &[Mistake] =
    &[("clear-state-between-mazes", "*seen = [[[false; ROOM]; ROOM]; ROOM];", "")];

const IN_LARGE_CUBES_IN_ARRAYS: &[Mistake] = &[
    ("after-a-larger-maze", "z + 1 < n && ", ""),
    ("doors-after-a-larger-maze", "x + 1 < n", "x + 1 <= n"),
    ("after-a-larger-maze", "y + 1 < n", "y + 1 <= n"),
];

const AXES: &str = "[size[0], size[1], size[2]]";
const OUT: &str = "return cost";
const TOUCH: &str = "distance[next] = total;";

const IN_JELLY: &[Mistake] = &[
    ("julie-on-a-side-pays-nothing", OUT, "return cost.max(1)"),
    ("first-layer-is-a-side", "z == 0 || ", ""),
    ("first-row-is-a-side", "y == 0 || ", ""),
    ("last-column-is-a-side", "x == width - 1", "x == width"),
    ("pay-the-last-block", OUT, "return cost - u32::from(grid[block] - b'0').min(cost)"),
    ("sum-densities-not-steps", "u32::from(grid[next] - b'0')", "1"),
    ("each-block-adds-to-the-total", "cost + u32", "u32"),
    ("enter-the-far-sides", "if total <", "if next < block && total <"),
    (
        "first-side-is-not-cheapest",
        TOUCH,
        "distance[next] = total; if next % width == 0 { return total; }",
    ),
    ("move-left", "block - 1, ", ""),
    ("move-up", ", block + area", ""),
    ("no-diagonals", "block - 1,", "block - 1, block - 1 - width,"),
    ("turn-a-corner", "if total <", "if (block == start || next + start == 2 * block) && total <"),
    ("y-is-the-number-of-rows", AXES, "[size[0], size[2], size[1]]"),
    ("x-is-the-row-length", AXES, "[size[2], size[1], size[0]]"),
    (
        "double-back",
        "block + width,",
        "if y < start / width % height { block - width } else { block + width },",
    ),
    ("x-longest-out-bottom", OUT, "if cost > 0 && z == 0 && x >= height { continue; } return cost"),
    (
        "y-longest-out-bottom",
        "block + width,",
        "if y + 1 < width { block + width } else { block },",
    ),
    ("z-longest-out-back", "block + area]", "if z + 1 < width { block + area } else { block }]"),
    ("z-longest-out-left", OUT, "if cost > 0 && x == 0 && z >= width { continue; } return cost"),
    (
        "first-side-has-density-two",
        TOUCH,
        "distance[next] = total; if next % width == 0 && total <= cost + 2 { return total; }",
    ),
];

const IN_LARGE_JELLY: &[Mistake] = &[
    ("two-digit-sides", "side.parse()", "side[..1].parse()"),
    ("arrays-fit-150-columns", OUT, "assert!(width < 150); return cost"),
    // In unchecked rows of 105, what lies beyond is the start of the next row.
    (
        "arrays-fit-150-columns",
        "grid[next]",
        "grid[if next % width < 105 { next } else { next - 105 + width }]",
    ),
    // It never marks a block. A count stands in for the clock.
    (
        "answer-in-time-at-61-cubed",
        TOUCH,
        "assert!(buckets[total as usize % 10].len() < 1_000_000);",
    ),
    ("answer-too-big-for-a-byte", OUT, "return cost % 256"),
    ("answer-too-big-for-a-byte", OUT, "return cost.min(255)"),
    ("biggest-size-150-each-way", "u32::MAX; grid.len()", "u32::MAX; 105 * 105 * 105"),
];

/// The input that it takes to show a mistake. stress is tested on those that need only a small one.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Small,
    Large,
}

const SOLUTIONS: [(Problem, &str, Needs, &[Mistake]); 6] = [
    (Cubes, CUBES, Needs::Small, IN_CUBES),
    (Cubes, CUBES, Needs::Large, IN_LARGE_CUBES),
    (Cubes, CUBES_IN_ARRAYS, Needs::Small, IN_CUBES_IN_ARRAYS),
    (Cubes, CUBES_IN_ARRAYS, Needs::Large, IN_LARGE_CUBES_IN_ARRAYS),
    (Jelly, JELLY, Needs::Small, IN_JELLY),
    (Jelly, JELLY, Needs::Large, IN_LARGE_JELLY),
];

/// The problem, the rung and the program of each mistake with one of those needs.
pub fn mistaken_programs(folder: &str, needs: &[Needs]) -> Vec<(Problem, &'static str, PathBuf)> {
    let mut rungs = Vec::new();
    let mut sources = Vec::new();
    for (problem, right, _, mistakes) in SOLUTIONS.into_iter().filter(|row| needs.contains(&row.2))
    {
        for &(rung, from, to) in mistakes {
            rungs.push((problem, rung));
            sources.push(change(right, from, to));
        }
    }
    let programs = compile_all(folder, &sources, "opt-level=0");
    rungs.into_iter().zip(programs).map(|((problem, rung), path)| (problem, rung, path)).collect()
}

/// A problem's listed cases, in the order in which run_all.sh runs them.
pub fn ladder(problem: Problem) -> Vec<Case> {
    let files = include_str!("ladder.txt").lines().filter(|line| line.starts_with(problem.name()));
    let mut cases: Vec<Case> =
        files.map(|file| Case::at(&root().join("inputs").join(file)).unwrap()).collect();
    cases.sort_by_cached_key(|case| {
        let bytes = match fs::metadata(&case.path) {
            Err(error) => panic!("ladder.txt lists {}: {}", case.path.display(), error),
            Ok(_) if is_recipe(case) => u64::MAX,
            Ok(file) => file.len(),
        };
        (bytes, case.path.clone())
    });
    cases
}

/// The control: a case that a changed program fails is failed because of the change. Recipes are
/// slow, so it takes only those that are named for a mistake.
#[test]
fn the_unchanged_solutions_pass_every_rung() {
    let sources = [CUBES, CUBES_IN_ARRAYS, JELLY].map(String::from);
    let programs = compile_all("control", &sources, "opt-level=0");
    let mistakes: Vec<&Mistake> = SOLUTIONS.iter().flat_map(|row| row.3).collect();
    for (problem, program) in [Cubes, Cubes, Jelly].into_iter().zip(programs) {
        let mut rungs = ladder(problem);
        rungs.retain(|case| !is_recipe(case) || mistakes.iter().any(|row| row.0 == name(case)));
        assert_eq!(rungs.iter().find(|case| fails(&program, case)).map(name), None);
    }
}

#[test]
fn each_mistake_first_fails_on_the_rung_that_is_named_for_it() {
    let ladders = Problem::BOTH.map(ladder);
    for (problem, rung, program) in mistaken_programs("ladder", &[Needs::Small, Needs::Large]) {
        let first = ladders[problem as usize].iter().find(|case| fails(&program, case));
        assert_eq!(first.map(name), Some(rung), "{}", program.display());
    }
}
