//! Reads and writes jellies.

use crate::grid::{Grid, Point};
use crate::text::{lines, side, BLANKS};

/// Adds to `warnings` whatever the solution would warn of.
pub fn read(input: &[u8], warnings: &mut Vec<&str>) -> Result<Grid, String> {
    let mut lines = lines(input)?;
    let header = lines.next().ok_or("the input is empty")?;
    let mut size = read_header(&header)?;

    let mut rest = lines.map(|row| row.replace(BLANKS, "")).peekable();
    if size[0] != size[2] && rest.peek().map(String::len) == Some(size[2]) {
        size.reverse();
        warnings.push("the rows are Z long, not X, so X is taken for the number of layers");
    }
    let rows: Vec<String> = rest.by_ref().take(size[1] * size[2]).collect();
    if rest.next().is_some() {
        warnings.push("ignored text after the last row");
    }
    from_rows(size, &rows)
}

fn read_header(header: &str) -> Result<Point, String> {
    let words = header.split(BLANKS).filter(|word| !word.is_empty());
    let sides: Vec<usize> = words.take(4).map(side).collect::<Result<_, _>>()?;
    sides.try_into().map_err(|_| "the header is not X Y Z".to_string())
}

fn from_rows(size: Point, rows: &[String]) -> Result<Grid, String> {
    let mut cells = rows.concat().into_bytes();
    cells.make_ascii_uppercase();
    if !cells.iter().all(|&block| block.is_ascii_digit() || block == b'J') {
        return Err("a block is not a digit or J".to_string());
    }
    if rows.len() < size[1] * size[2] || rows.iter().any(|row| row.len() != size[0]) {
        return Err(format!("expected {} rows of {} blocks", size[1] * size[2], size[0]));
    }
    match cells.iter().filter(|&&block| block == b'J').count() {
        1 => Ok(Grid { size, cells }),
        found => Err(format!("expected one J, found {}", found)),
    }
}

pub fn write(jelly: &Grid) -> Vec<u8> {
    let [width, height, layers] = jelly.size;
    let mut input = format!("{} {} {}\n", width, height, layers).into_bytes();
    for row in jelly.cells.chunks(width) {
        input.extend(row);
        input.push(b'\n');
    }
    input
}
