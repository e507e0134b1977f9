//! What a contestant's program may rely on.

use crate::grid::Grid;

pub const LARGEST: usize = 150;

/// The first way in which the jelly is outside the statement.
pub fn breach(jelly: &Grid) -> Option<&'static str> {
    if jelly.size.iter().any(|&side| side > LARGEST) {
        Some("a side above 150")
    } else if jelly.cells.contains(&b'0') {
        Some("a density of 0")
    } else {
        None
    }
}
