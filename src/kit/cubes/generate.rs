//! The mazes that recipes stand for.

use crate::grid::Grid;
use crate::random::Random;
use crate::recipe::{Recipe, MAX_SIDE};

/// Keeps a slip of the finger from filling the disk.
const MAX_CELLS: u64 = 500_000_000;

/// A recipe of each shape.
pub const SHAPES: [&str; 4] = [
    "judge cases=20 smallest=5 largest=11 seed=1",
    "solvable n=149 seed=1",
    "open n=149",
    "halls cases=20 n=11",
];

pub fn from_recipe(recipe: &Recipe) -> Result<Vec<Grid>, String> {
    match recipe.shape {
        "judge" => judges_file(recipe),
        "solvable" => {
            let [side, seed] = recipe.values(["n", "seed"])?;
            Ok(vec![like_the_judges(maze_side(side)?, true, &mut Random::new(seed))])
        }
        // No walls, and a hole in every cell, so that a search has all six moves everywhere.
        "open" => {
            let [side] = recipe.values(["n"])?;
            Ok(vec![Grid::from_fn([maze_side(side)?; 3], |_| b'o')])
        }
        "halls" => {
            let [cases, side] = recipe.values(["cases", "n"])?;
            let side = maze_side(side)?;
            check_cases(cases, side)?;
            Ok(vec![halls(side); cases as usize])
        }
        _ => Err(recipe.unknown_shape()),
    }
}

fn judges_file(recipe: &Recipe) -> Result<Vec<Grid>, String> {
    let [cases, smallest, largest, seed] =
        recipe.values(["cases", "smallest", "largest", "seed"])?;
    let smallest = maze_side(smallest)?;
    let largest = maze_side(largest)?;
    if smallest > largest {
        return Err("smallest is above largest".to_string());
    }
    check_cases(cases, largest)?;

    let mut random = Random::new(seed);
    let mut mazes = Vec::new();
    for case in 0..cases {
        let side = 2 * random.between(smallest / 2, largest / 2) + 1;
        // As at the judge, 17 of every 20 have a way through.
        let solvable = !matches!(case % 20, 5 | 12 | 19);
        mazes.push(like_the_judges(side, solvable, &mut random));
    }
    Ok(mazes)
}

fn check_cases(cases: u64, side: usize) -> Result<(), String> {
    let most = MAX_CELLS / side.pow(3) as u64;
    if !(1..=most).contains(&cases) {
        return Err(format!("cases must be from 1 to {} at this size", most));
    }
    Ok(())
}

fn maze_side(side: u64) -> Result<usize, String> {
    if side % 2 == 0 || !(5..=MAX_SIDE).contains(&side) {
        return Err(format!("a maze's side must be odd, from 5 to {}, not {}", MAX_SIDE - 1, side));
    }
    Ok(side as usize)
}

/// Only outer walls, every hole that the statement allows, and doors at opposite corners. So a
/// search visits every cell before the exit.
fn halls(side: usize) -> Grid {
    let last = side - 1;
    let mut maze = Grid::from_fn([side; 3], |[x, y, level]| {
        if x == 0 || y == 0 || x == last || y == last {
            b'*'
        } else if level == 0 {
            b' '
        } else {
            b'o'
        }
    });
    maze.set([1, last, 0], b' ');
    maze.set([last - 1, 0, last], b' ');
    maze
}

/// A maze like the judge's, for an odd `side` from 5 up: each level is a tree of corridors inside
/// an outer wall, with up to `side` holes that have open cells under them. If it is not to be
/// `solvable`, one level has no holes.
pub fn like_the_judges(side: usize, solvable: bool, random: &mut Random) -> Grid {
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
    Grid { size: [side; 3], cells }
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
