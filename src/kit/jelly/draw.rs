//! Draws a jelly, with the blocks that a route eats in brackets.

use crate::grid::{Grid, Point};
use crate::picture;

pub fn draw(jelly: &Grid, route: &[Point]) -> String {
    picture::layers(jelly, "layer", |block| match char::from(jelly.at(block)) {
        density if density != 'J' && route.contains(&block) => format!("[{}]", density),
        other => format!(" {} ", other),
    })
}
