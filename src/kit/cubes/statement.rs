//! What a contestant's program may rely on.

use super::solve::gaps;
use crate::grid::{points, Grid};

pub const MOST_MAZES: usize = 20;
pub const SMALLEST: usize = 5;
pub const LARGEST: usize = 11;

/// The first way in which the mazes are outside the statement.
pub fn breach(mazes: &[Grid]) -> Option<&'static str> {
    if mazes.len() > MOST_MAZES {
        return Some("more than 20 mazes");
    }
    mazes.iter().find_map(breach_in_maze)
}

fn breach_in_maze(maze: &Grid) -> Option<&'static str> {
    let top = maze.size[2] - 1;
    let holes = || points(maze.size).filter(|&cell| maze.at(cell) == b'o');

    if gaps(maze, 0).count() != 1 {
        Some("not exactly one entrance")
    } else if gaps(maze, top).count() != 1 {
        Some("not exactly one exit")
    } else if (1..top).any(|level| gaps(maze, level).count() > 0) {
        Some("a gap in the wall of a middle level")
    } else if holes().any(|[_, _, level]| level == 0) {
        Some("a hole on level 1")
    } else if holes().any(|[x, y, level]| maze.at([x, y, level - 1]) == b'*') {
        Some("a hole over a wall")
    } else if !(SMALLEST..=LARGEST).contains(&maze.size[0]) {
        Some("N is not from 5 to 11")
    } else {
        None
    }
}
