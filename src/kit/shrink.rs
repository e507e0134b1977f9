//! Makes a failing input small.

use crate::grid::Grid;
use crate::problem::Problem;
use crate::tool::Fallible;
use std::time::{Duration, Instant};

/// So that a program which is slow, or hangs, is still reported soon.
const PATIENCE: Duration = Duration::from_secs(3);

/// Moves on to any smaller input in which `find_fault` finds one, until there is none or the time
/// is up. Returns the last of them with its fault, which the program may not show a second time.
pub fn shrink<Fault>(
    problem: Problem,
    grids: &[Grid],
    mut find_fault: impl FnMut(&[Grid]) -> Fallible<Option<Fault>>,
) -> Fallible<Option<(Vec<Grid>, Fault)>> {
    let begun = Instant::now();
    let mut smallest = grids.to_vec();
    let mut last_fault = None;
    let mut next = 0;
    let mut has_shrunk_this_round = false;

    while begun.elapsed() < PATIENCE {
        if let Some(smaller) = problem.smaller(&smallest, next) {
            if let Some(fault) = find_fault(&smaller)? {
                smallest = smaller;
                last_fault = Some(fault);
                has_shrunk_this_round = true;
            } else {
                next += 1;
            }
        } else if has_shrunk_this_round {
            // What couldn't be taken out before may go now, so go round again.
            has_shrunk_this_round = false;
            next = 0;
        } else {
            break;
        }
    }
    Ok(last_fault.map(|fault| (smallest, fault)))
}
