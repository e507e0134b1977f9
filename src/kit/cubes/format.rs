//! Reads and writes mazes.

use crate::grid::Grid;
use crate::text::{lines, side, BLANKS};

pub fn read(input: &[u8]) -> Result<Vec<Grid>, String> {
    let maze = |(index, line): (usize, String)| {
        read_maze(&line).map_err(|fault| format!("case {}: {}", index + 1, fault))
    };
    lines(input)?.enumerate().map(maze).collect()
}

fn read_maze(line: &str) -> Result<Grid, String> {
    let (n, text) = line.split_once(';').ok_or("no semicolon")?;
    let n = side(n)?;
    let volume = n * n * n;
    let cells = &text[..text.trim_end_matches(BLANKS).len().max(volume).min(text.len())];
    if let Some(stray) = cells.chars().find(|&cell| !matches!(cell, '*' | ' ' | 'o' | 'O')) {
        return Err(format!("a cell is {:?}, not *, o or a space", stray));
    }
    if cells.len() != volume {
        return Err(format!("expected {} cells on one line, found {}", volume, cells.len()));
    }
    Ok(Grid { size: [n; 3], cells: cells.as_bytes().to_ascii_lowercase() })
}

pub fn write(maze: &Grid) -> Vec<u8> {
    [format!("{};", maze.size[0]).as_bytes(), &maze.cells, b"\n"].concat()
}
