//! Draws a maze, with the cells of a route numbered.

use crate::grid::{Grid, Point};
use crate::picture;

pub fn draw(maze: &Grid, route: &[Point]) -> String {
    let digits = route.len().to_string().len().max(2);
    picture::layers(maze, "level", |cell| match route.iter().position(|&step| step == cell) {
        Some(step) => format!("{:>1$} ", step + 1, digits),
        None => format!("{:>1$} ", char::from(maze.at(cell)), digits),
    })
}
