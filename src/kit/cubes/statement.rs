//! What a contestant's program may rely on.

use super::solve::gaps;
use crate::grid::{points, Grid, Point};

pub const MOST_MAZES: usize = 20;
pub const SMALLEST: usize = 5;
pub const LARGEST: usize = 11;

/// The first way in which the mazes are outside the statement.
pub fn breach(mazes: &[Grid]) -> Option<&'static str> {
    if mazes.len() > MOST_MAZES {
        return Some("more than 20 mazes");
    }
    mazes.iter().find_map(|maze| {
        let top = maze.size[2] - 1;
        let holes = || points(maze.size).filter(|&cell| maze.at(cell) == b'o');
        let is_over_a_wall = |[x, y, level]: Point| level > 0 && maze.at([x, y, level - 1]) == b'*';
        let breaches = [
            (gaps(maze, 0).count() != 1, "not exactly one entrance"),
            (gaps(maze, top).count() != 1, "not exactly one exit"),
            ((1..top).any(|at| gaps(maze, at).count() > 0), "a gap in the wall of a middle level"),
            (holes().any(|[_, _, level]| level == 0), "a hole on level 1"),
            (holes().any(is_over_a_wall), "a hole over a wall"),
            (!(SMALLEST..=LARGEST).contains(&maze.size[0]), "N is not from 5 to 11"),
        ];
        breaches.iter().find_map(|&(is_so, breach)| is_so.then(|| breach))
    })
}
