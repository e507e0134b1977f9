//! Shows a grid, and a route through it, as text.

use crate::grid::{Grid, Point};

const PAGE_WIDTH: usize = 100;
/// The spaces between two layers.
const GAP: usize = 2;
const WIDEST: usize = 30;
const MOST_CELLS: usize = 5000;

/// A maze, with the cells of a route numbered. A hole keeps its `o`, after the number.
pub fn maze(maze: &Grid, route: &[Point]) -> String {
    let digits = route.len().to_string().len().max(2);
    layers(maze, "level", |cell| {
        let drawn = char::from(maze.at(cell));
        match route.iter().position(|&step| step == cell) {
            Some(step) => format!("{:>2$}{}", step + 1, drawn, digits),
            None => format!("{:>1$} ", drawn, digits),
        }
    })
}

/// A jelly, with the blocks that a route eats in brackets.
pub fn jelly(jelly: &Grid, route: &[Point]) -> String {
    layers(jelly, "layer", |block| match char::from(jelly.at(block)) {
        density if density != 'J' && route.contains(&block) => format!("[{}]", density),
        other => format!(" {} ", other),
    })
}

/// The layers side by side, as many as fit on the page, with `mark` drawing each cell. It must draw
/// them all equally wide. A grid that is too large gets a line that says so.
fn layers(grid: &Grid, title: &str, mark: impl Fn(Point) -> String) -> String {
    let [width, height, depth] = grid.size;
    if width > WIDEST || grid.cells.len() > MOST_CELLS {
        return format!("({} x {} x {} is too large to draw)\n", width, height, depth);
    }

    let row_width = width * mark([0; 3]).len();
    let column_width = row_width.max(heading(title, depth - 1).len()) + GAP;
    let per_band = (PAGE_WIDTH / column_width).max(1);

    let mut bands = Vec::new();
    for first in (0..depth).step_by(per_band) {
        // The headings, and then a line for each row.
        let mut lines = vec![String::new(); 1 + height];
        for z in first..depth.min(first + per_band) {
            lines[0] += &format!("{:1$}", heading(title, z), column_width);
            for y in 0..height {
                let row: String = (0..width).map(|x| mark([x, y, z])).collect();
                lines[1 + y] += &format!("{:1$}", row, column_width);
            }
        }
        let trimmed: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        bands.push(trimmed.join("\n") + "\n");
    }
    bands.join("\n")
}

fn heading(title: &str, z: usize) -> String {
    format!(" {} {}", title, z + 1)
}

/// The points of a route, counted from 1.
pub fn points(route: &[Point]) -> String {
    if route.is_empty() {
        return "route: none, as there is no way from an entrance to an exit\n".to_string();
    }

    let mut lines = vec!["route:".to_string()];
    for [x, y, z] in route {
        let point = format!(" ({}, {}, {})", x + 1, y + 1, z + 1);
        match lines.last_mut() {
            Some(line) if line.len() + point.len() <= PAGE_WIDTH => *line += &point,
            _ => lines.push(format!("      {}", point)),
        }
    }
    lines.join("\n") + "\n"
}
