//! A search that begins at Julie, but marks another block as reached for nothing. That only shows
//! if the one cheapest way leads through the block, so a few jellies wind through all such blocks.

use crate::ladder::ladder;
use crate::wrong_programs::{change, compile_all, fails, name, JELLY};
use kit::problem::Problem::Jelly;

const RIGHT_MARK: &str = "[z, y, x]";

/// This clears each block as it looks for Julie, and so wipes out a wrong mark that lies ahead of
/// her. A program that clears them all first keeps every mark, and fails wherever this one does.
const CLEAR_AND_MARK: &str = "
    let at = |[z, y, x]: [usize; 3]| z * area + y * width + x;
    LOOPS {
        distance[at([z, y, x])] = 99999;
        if grid[at([z, y, x])] == b'J' {
            distance[at(MARK)] = 0;
        }
    }}}";

/// The order of the input, and that of an array `[x][y][z]`.
const LOOPS: [&str; 2] = [
    "for z in 0..layers { for y in 0..height { for x in 0..width",
    "for x in 0..width { for y in 0..height { for z in 0..layers",
];

/// Each of her coordinates in each of the three places.
fn marks() -> Vec<String> {
    let mut marks = Vec::new();
    for layer in ['x', 'y', 'z'] {
        for row in ['x', 'y', 'z'] {
            for column in ['x', 'y', 'z'] {
                marks.push(format!("[{}, {}, {}]", layer, row, column));
            }
        }
    }
    marks
}

#[test]
fn only_the_right_mark_passes_the_cases_that_are_named_for_it() {
    let mut slips = Vec::new();
    let mut sources = Vec::new();
    for loops in LOOPS {
        for mark in marks() {
            let marking = CLEAR_AND_MARK.replace("LOOPS", loops).replace("MARK", &mark);
            sources.push(change(JELLY, "distance[start] = 0;", &marking));
            slips.push((loops, mark));
        }
    }
    let programs = compile_all("start-marks", &sources, "opt-level=0");

    let mut cases = ladder(Jelly);
    cases.retain(|case| name(case).starts_with("mark-the-right-start"));
    for ((loops, mark), program) in slips.into_iter().zip(programs) {
        let passes = !cases.iter().any(|case| fails(&program, case));
        assert_eq!(passes, mark == RIGHT_MARK, "{} in {}", mark, loops);
    }
}
