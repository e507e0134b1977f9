//! The power of the extreme cases, on programs that are right but for one bound.

use crate::ladder::ladder;
use crate::wrong_programs::{change, compile_all, fails, name, CUBES, JELLY};
use kit::problem::Problem::{self, Cubes, Jelly};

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
    // These two are slips of the finger.
    (Jelly, "u-turn-along-x", "block - 1,", "if x > start % width { block } else { block - 1 },"),
    (
        Jelly,
        "julie-off-the-diagonals",
        "let area =",
        "let start = start - start % width + start / width % height % width; let area =",
    ),
];

/// The case that is named for each way of leading far, and the blocks that a Jelly skips if it is
/// confined just too tightly for that: by a box, a radius of either kind, or a depth.
const CONFINEMENTS: &[(&str, &str)] = &[
    ("farthest-along-an-axis", "apart.iter().any(|&far| far >= 134)"),
    ("farthest-way-out", "apart.iter().sum::<usize>() >= 331"),
    ("farthest-way-out", "apart.iter().map(|far| far * far).sum::<usize>() >= 191 * 191"),
    ("through-the-centre", "depth([x, y, z]) >= depth(julie) + 59"),
];

/// The textbook solution, counting what it queues, and the moves of the way to each.
fn with_counters(problem: Problem) -> String {
    let (textbook, length, here) = match problem {
        Cubes => (CUBES, "cells.len()", "cell"),
        Jelly => (JELLY, "grid.len()", "block"),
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
    let source = change(textbook, "let mut distance", &declare.replace("LENGTH", length));
    change(&source, "distance[next] = ", &count.replace("HERE", here))
}

/// The textbook Jelly, but that it skips the blocks that meet a condition.
fn confined(condition: &str) -> String {
    let skip = "let julie = [start % width, start / width % height, start / area];
        let apart = [(x, julie[0]), (y, julie[1]), (z, julie[2])].map(|(a, b)| a.max(b) - a.min(b));
        let depth = |at: [usize; 3]| at.iter().map(|&at| at.min(149 - at)).min().unwrap();
        if CONDITION { continue; }
        if x == 0";
    change(JELLY, "if x == 0", &skip.replace("CONDITION", condition))
}

#[test]
fn each_bound_that_is_too_low_fails_the_case_that_is_named_for_its_extreme() {
    let mut sources = vec![with_counters(Cubes), with_counters(Jelly)];
    sources.extend(BOUNDS.iter().map(|row| change(&with_counters(row.0), row.2, row.3)));
    let programs = compile_all("bounds", &sources, "opt-level=1");
    let (unchanged, changed) = programs.split_at(2);

    for (&(problem, extreme, _, to), program) in BOUNDS.iter().zip(changed) {
        let case = ladder(problem).into_iter().find(|case| name(case) == extreme).unwrap();
        assert!(!fails(&unchanged[problem as usize], &case), "{}", extreme);
        assert!(fails(program, &case), "{}", to);
    }
}

#[test]
fn a_search_that_stays_near_julie_fails_just_the_far_case_that_is_named_for_its_confinement() {
    let sources: Vec<String> = CONFINEMENTS.iter().map(|row| confined(row.1)).collect();
    let programs = compile_all("confined", &sources, "opt-level=1");

    let mut cases = ladder(Jelly);
    cases.retain(|case| CONFINEMENTS.iter().any(|row| row.0 == name(case)));
    for (&(far_case, condition), program) in CONFINEMENTS.iter().zip(&programs) {
        let failed = cases.iter().filter(|case| fails(program, case));
        assert_eq!(failed.map(name).collect::<Vec<_>>(), [far_case], "{}", condition);
    }
}
