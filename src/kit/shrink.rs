//! Makes a failing input small.

use crate::grid::Grid;
use crate::problem::Problem;
use crate::tool::Fallible;
use std::mem;
use std::time::{Duration, Instant};

/// So that a program which is slow, or hangs, is still reported soon.
const PATIENCE: Duration = Duration::from_secs(3);

/// Moves on to any smaller input that still `fails`, until there is none or the time is up.
pub fn shrink(
    problem: Problem,
    mut grids: Vec<Grid>,
    mut fails: impl FnMut(&[Grid]) -> Fallible<bool>,
) -> Fallible<Vec<Grid>> {
    let (begun, mut next, mut has_shrunk) = (Instant::now(), 0, false);
    while begun.elapsed() < PATIENCE {
        match problem.smaller(&grids, next) {
            Some(smaller) if fails(&smaller)? => {
                grids = smaller;
                has_shrunk = true;
            }
            Some(_) => next += 1,
            // What couldn't be taken out before may go now, so go round again.
            None if mem::take(&mut has_shrunk) => next = 0,
            None => break,
        }
    }
    Ok(grids)
}
