//! Reads and writes mazes.

use crate::grid::Grid;
use crate::text::{lines, side, BLANKS};

pub fn read(input: &[u8]) -> Result<Vec<Grid>, String> {
    let mut mazes = Vec::new();
    for (line, number) in lines(input)?.zip(1..) {
        mazes.push(read_maze(&line).map_err(|fault| format!("case {}: {}", number, fault))?);
    }
    Ok(mazes)
}

fn read_maze(line: &str) -> Result<Grid, String> {
    let (n, text) = line.split_once(';').ok_or("no semicolon")?;
    let n = side(n)?;
    let volume = n * n * n;

    // A space is a cell too, so only the blanks beyond the last cell are dropped.
    let length = text.trim_end_matches(BLANKS).len().max(volume);
    let cells = text.get(..length).unwrap_or(text);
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
