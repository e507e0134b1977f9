//! Generates mazes.

use crate::random::Random;

pub struct Maze {
    pub side: usize,
    /// The cells, in the order of the input.
    pub cells: Vec<u8>,
}

impl Maze {
    /// A maze like the judge's, for an odd `side` from 5 up: each level is a tree of corridors
    /// inside an outer wall, with up to `side` holes that have open cells under them. If it is
    /// not to be `solvable`, one level has no holes.
    pub fn like_the_judges(side: usize, solvable: bool, random: &mut Random) -> Maze {
        let area = side * side;
        let mut cells: Vec<u8> = (0..side).flat_map(|_| corridors(side, random)).collect();
        let sealed = if solvable { None } else { Some(random.between(1, side - 1)) };
        for level in (1..side).filter(|&level| Some(level) != sealed) {
            let sites: Vec<usize> = (level * area..(level + 1) * area)
                .filter(|&cell| cells[cell] != b'*' && cells[cell - area] != b'*')
                .collect();
            for _ in 0..random.between(1, side) {
                cells[random.pick(&sites)] = b'o';
            }
        }
        // An odd column has a room just inside the wall, so both gaps lead somewhere.
        let mut column = || 2 * random.below(side / 2) + 1;
        cells[area - side + column()] = b' ';
        cells[(side - 1) * area + column()] = b' ';
        Maze { side, cells }
    }

    pub fn to_input(&self) -> Vec<u8> {
        [format!("{};", self.side).as_bytes(), &self.cells, b"\n"].concat()
    }
}

/// One level. Its rooms, the cells with two odd coordinates, are joined by a depth-first walk.
fn corridors(side: usize, random: &mut Random) -> Vec<u8> {
    let mut level = vec![b'*'; side * side];
    let mut trail = vec![side + 1];
    while let Some(&room) = trail.last() {
        level[room] = b' ';
        let (x, y) = (room % side, room / side);
        let around = [(x.wrapping_sub(2), y), (x + 2, y), (x, y.wrapping_sub(2)), (x, y + 2)];
        let unvisited: Vec<usize> = (around.iter())
            .filter(|&&(x, y)| x < side && y < side)
            .map(|&(x, y)| y * side + x)
            .filter(|&next| level[next] == b'*')
            .collect();
        if unvisited.is_empty() {
            trail.pop();
        } else {
            let next = random.pick(&unvisited);
            level[(room + next) / 2] = b' ';
            trail.push(next);
        }
    }
    level
}
