//! Reads and writes mazes.

use crate::grid::Grid;
use crate::text::{lines, side, BLANKS};

pub fn read(input: &[u8]) -> Result<Vec<Grid>, String> {
    let maze = |(index, line): (usize, &String)| {
        read_maze(line).map_err(|fault| format!("case {}: {}", index + 1, fault))
    };
    lines(input)?.iter().enumerate().map(maze).collect()
}

fn read_maze(line: &str) -> Result<Grid, String> {
    let (n, text) = line.split_once(';').ok_or("no semicolon")?;
    let n = side(n)?;
    let cells = text.get(..n * n * n).ok_or("too few cells")?;
    if !cells.bytes().all(|cell| b"* oO".contains(&cell)) {
        return Err("a cell is not '*', ' ' or 'o'".to_string());
    }
    if !text[cells.len()..].trim_matches(BLANKS).is_empty() {
        return Err("too many cells".to_string());
    }
    Ok(Grid { size: [n; 3], cells: cells.as_bytes().to_ascii_lowercase() })
}

pub fn write(maze: &Grid) -> Vec<u8> {
    [format!("{};", maze.size[0]).as_bytes(), &maze.cells, b"\n"].concat()
}
