//! A right Cubes as contestants write it, in 3D arrays that still hold parts of earlier mazes.

use std::collections::VecDeque;
use std::io::{self, BufRead};

const ROOM: usize = 12;
type Cube<T> = [[[T; ROOM]; ROOM]; ROOM];

fn main() -> io::Result<()> {
    let mut cells = [[[b'*'; ROOM]; ROOM]; ROOM];
    let mut seen = [[[false; ROOM]; ROOM]; ROOM];
    for line in io::stdin().lock().lines() {
        let line = line?;
        let (side, text) = line.split_once(';').unwrap();
        let n: usize = side.parse().unwrap();
        for (index, cell) in text.bytes().enumerate() {
            cells[index / n / n][index / n % n][index % n] = cell;
        }
        println!("{}", search(&cells, &mut seen, n));
    }
    Ok(())
}

fn search(cells: &Cube<u8>, seen: &mut Cube<bool>, n: usize) -> u32 {
    let mut queue = VecDeque::new();
    for along in 0..n {
        for (y, x) in [(0, along), (n - 1, along), (along, 0), (along, n - 1)] {
            queue.push_back((0, y, x, 1));
        }
    }

    *seen = [[[false; ROOM]; ROOM]; ROOM];
    while let Some((z, y, x, length)) = queue.pop_front() {
        if cells[z][y][x] == b'*' || seen[z][y][x] {
            continue;
        }
        seen[z][y][x] = true;
        if z == n - 1 && (x == 0 || y == 0 || x == n - 1 || y == n - 1) {
            return length;
        }
        for (allowed, z, y, x) in [
            (x > 0, z, y, x.wrapping_sub(1)),
            (x + 1 < n, z, y, x + 1),
            (y > 0, z, y.wrapping_sub(1), x),
            (y + 1 < n, z, y + 1, x),
            (z > 0 && cells[z][y][x] == b'o', z.wrapping_sub(1), y, x),
            (z + 1 < n && cells[z + 1][y][x] == b'o', z + 1, y, x),
        ] {
            if allowed {
                queue.push_back((z, y, x, length + 1));
            }
        }
    }
    0
}
