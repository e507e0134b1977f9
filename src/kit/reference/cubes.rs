//! The Cubes, by breadth-first search over coordinates.

use super::{lines, neighbours, side, BLANKS};
use std::collections::VecDeque;

pub fn solve(input: &[u8]) -> Result<String, String> {
    let mut output = String::new();
    for (index, line) in lines(input)?.into_iter().enumerate() {
        let (n, cells) = parse(line).map_err(|fault| format!("case {}: {}", index + 1, fault))?;
        output += &format!("{}\n", shortest_way(n, cells.as_bytes()));
    }
    Ok(output)
}

fn parse(line: &str) -> Result<(usize, String), String> {
    let (n, text) = line.split_once(';').ok_or("no semicolon")?;
    let n = side(n)?;
    let cells = text.get(..n * n * n).ok_or("too few cells")?;
    if !cells.chars().all(|cell| "* oO".contains(cell)) {
        return Err("a cell is not '*', ' ' or 'o'".to_string());
    }
    if !text[cells.len()..].trim_matches(BLANKS).is_empty() {
        return Err("too many cells".to_string());
    }
    Ok((n, cells.to_lowercase()))
}

fn shortest_way(n: usize, cells: &[u8]) -> usize {
    let cell = |[x, y, level]: [usize; 3]| cells[(level * n + y) * n + x];
    let on_rim = |x: usize, y: usize| x == 0 || y == 0 || x == n - 1 || y == n - 1;
    let mut seen = vec![vec![vec![false; n]; n]; n];
    let mut queue = VecDeque::new();
    for y in 0..n {
        for x in 0..n {
            if on_rim(x, y) && cell([x, y, 0]) != b'*' {
                queue.push_back(([x, y, 0], 1));
            }
        }
    }
    while let Some((here @ [x, y, level], length)) = queue.pop_front() {
        if std::mem::replace(&mut seen[level][y][x], true) {
            continue;
        }
        if level == n - 1 && on_rim(x, y) {
            return length;
        }
        for next in neighbours(here, [n; 3]) {
            let level_move = next[2] == level;
            let down = next[2] < level && cell(here) == b'o';
            let up = next[2] > level && cell(next) == b'o';
            if cell(next) != b'*' && (level_move || down || up) {
                queue.push_back((next, length + 1));
            }
        }
    }
    0
}
