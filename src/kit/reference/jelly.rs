//! Jelly, by Dijkstra's algorithm with a heap over coordinates.

use super::{lines, neighbours, side, BLANKS};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solve(input: &[u8]) -> Result<String, String> {
    let lines = lines(input)?;
    let (header, rows) = lines.split_first().ok_or("the input is empty")?;
    let words = header.split(BLANKS).filter(|word| !word.is_empty());
    let size: Vec<usize> = words.map(side).collect::<Result<_, _>>()?;
    let size: [usize; 3] = size.try_into().map_err(|_| "the header is not X Y Z")?;
    let rows: Vec<String> =
        rows.iter().map(|row| row.replace(BLANKS, "").replace('j', "J")).collect();
    if !rows.iter().all(|row| row.chars().all(|block| "0123456789J".contains(block))) {
        return Err("a block is not a digit or J".to_string());
    }
    if rows.len() != size[1] * size[2] || rows.iter().any(|row| row.len() != size[0]) {
        return Err(format!("expected {} rows of {} blocks", size[1] * size[2], size[0]));
    }
    let mut starts = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        starts.extend(row.match_indices('J').map(|(x, _)| [x, index % size[1], index / size[1]]));
    }
    match starts[..] {
        [start] => Ok(format!("{}\n", cheapest_way(size, &rows, start))),
        _ => Err(format!("expected one J, found {}", starts.len())),
    }
}

fn cheapest_way(size: [usize; 3], rows: &[String], start: [usize; 3]) -> u32 {
    let block = |[x, y, z]: [usize; 3]| char::from(rows[z * size[1] + y].as_bytes()[x]);
    let mut seen = vec![vec![vec![false; size[0]]; size[1]]; size[2]];
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, here @ [x, y, z]))) = heap.pop() {
        if std::mem::replace(&mut seen[z][y][x], true) {
            continue;
        }
        if (0..3).any(|axis| here[axis] == 0 || here[axis] == size[axis] - 1) {
            return cost;
        }
        for next @ [x, y, z] in neighbours(here, size) {
            if !seen[z][y][x] {
                heap.push(Reverse((cost + block(next).to_digit(10).unwrap_or(0), next)));
            }
        }
    }
    unreachable!("every block can be eaten, so a side is always reached")
}
