//! Textbook Cubes: all input read at once, and for each case a distance array and a `VecDeque`.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let input = std::fs::read(std::env::args_os().nth(1).unwrap())?;
    let mut output = BufWriter::new(io::stdout());
    let mut rest = &input[..];
    while let Some(semicolon) = rest.iter().position(|&byte| byte == b';') {
        let side: usize = String::from_utf8_lossy(&rest[..semicolon]).trim().parse().unwrap();
        let (cells, after) = rest[semicolon + 1..].split_at(side * side * side);
        writeln!(output, "{}", search(cells, side))?;
        rest = after;
    }
    output.flush()
}

fn search(cells: &[u8], side: usize) -> u32 {
    let (area, last) = (side * side, side - 1);
    let on_rim = |x: usize, y: usize| x == 0 || y == 0 || x == last || y == last;
    let mut distance = vec![0u32; cells.len()];
    let mut queue = VecDeque::new();
    for cell in (0..area).filter(|&cell| cells[cell] != b'*' && on_rim(cell % side, cell / side)) {
        distance[cell] = 1;
        queue.push_back(cell);
    }
    while let Some(cell) = queue.pop_front() {
        let (x, y, level) = (cell % side, cell / side % side, cell / area);
        let length = distance[cell];
        if level == last && on_rim(x, y) {
            return length;
        }
        let mut visit = |allowed: bool, next: usize| {
            if allowed && cells[next] != b'*' && distance[next] == 0 {
                distance[next] = length + 1;
                queue.push_back(next);
            }
        };
        visit(x > 0, cell.wrapping_sub(1));
        visit(x < last, cell + 1);
        visit(y > 0, cell.wrapping_sub(side));
        visit(y < last, cell + side);
        visit(level > 0 && cells[cell] == b'o', cell.wrapping_sub(area));
        visit(level < last && cells[cell + area] == b'o', cell + area);
    }
    0
}
