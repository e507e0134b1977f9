//! Varied random mazes, for finding bugs. Unlike a recipe's, they may change between releases.

use super::generate::like_the_judges;
use super::statement::{LARGEST, MOST_MAZES, SMALLEST};
use crate::grid::{neighbours, points, Grid, Point};
use crate::random::Random;

/// The first inputs have their doors where the judge's are, since a program may rely on that, and
/// its real bug should be the one that is found.
const TURNS_WITH_USUAL_DOORS: usize = 100;

/// An input within the statement. The largest size grows with `turn`.
pub fn proper_input(turn: usize, random: &mut Random) -> Vec<Grid> {
    let largest = (SMALLEST + turn / 4).min(LARGEST);
    let count = if random.chance(80) { MOST_MAZES } else { random.between(1, MOST_MAZES) };
    let usual_doors = turn < TURNS_WITH_USUAL_DOORS;
    (0..count).map(|_| proper(random.between(SMALLEST, largest), usual_doors, random)).collect()
}

/// First each maze alone, from the smallest up, and then the file less one maze. A bug may need
/// several, as when one maze's marks are left over for the next.
pub fn smaller(mazes: &[Grid], nth: usize) -> Option<Vec<Grid>> {
    if mazes.len() == 1 || nth >= 2 * mazes.len() {
        return None;
    }

    let mut mazes = mazes.to_vec();
    if nth < mazes.len() {
        mazes.sort_by_key(|maze| maze.size);
        Some(vec![mazes.swap_remove(nth)])
    } else {
        mazes.remove(nth - mazes.len());
        Some(mazes)
    }
}

fn proper(side: usize, usual_doors: bool, random: &mut Random) -> Grid {
    let mut maze = match random.below(4) {
        0 if side % 2 == 1 => return like_the_judges(side, random.chance(85), random),
        0 | 1 => scattered(side, random),
        _ => burrow(side, random),
    };

    // A door is a gap in a wall and an open cell just inside it, at either end of an axis.
    let near_end = [0, 1];
    let far_end = [side - 1, side - 2];
    for (level, usual_end) in [(0, far_end), (side - 1, near_end)] {
        let along = random.between(1, side - 2);
        let axis = if usual_doors { 1 } else { random.below(2) };
        let end = if usual_doors { usual_end } else { random.pick(&[near_end, far_end]) };
        for across in end {
            let mut cell = [along, along, level];
            cell[axis] = across;
            if maze.at(cell) == b'*' {
                maze.set(cell, b' ');
            }
        }
    }
    maze
}

/// Walls and holes anywhere inside the outer walls, so there are many ways to choose from.
fn scattered(side: usize, random: &mut Random) -> Grid {
    let walls = random.pick(&[0, 20, 35, 45]);
    let holes = random.pick(&[10, 30, 60, 90]);
    let mut maze = Grid::from_fn([side; 3], |_| b'*');
    for cell @ [x, y, level] in points(maze.size) {
        if !maze.is_on_rim(cell) && !random.chance(walls) {
            let is_hole = level > 0 && maze.at([x, y, level - 1]) != b'*' && random.chance(holes);
            maze.set(cell, if is_hole { b'o' } else { b' ' });
        }
    }
    maze
}

/// One tree of corridors through all the levels. Unlike the judge's, its way often leads down.
fn burrow(side: usize, random: &mut Random) -> Grid {
    let mut maze = Grid::from_fn([side; 3], |_| b'*');
    let mut trail = vec![[1, 1, 0]];
    maze.set(trail[0], b' ');
    while let Some(&here) = trail.last() {
        let choices: Vec<Point> =
            neighbours(here, maze.size).filter(|&next| can_dig(&maze, here, next)).collect();
        if choices.is_empty() {
            trail.pop();
            continue;
        }

        let next = random.pick(&choices);
        maze.set(next, if next[2] > here[2] { b'o' } else { b' ' });
        if next[2] < here[2] {
            maze.set(here, b'o');
        }
        trail.push(next);
    }
    maze
}

/// Whether `next` is an inner wall, and has no open cell beside it but `here`.
fn can_dig(maze: &Grid, here: Point, next: Point) -> bool {
    if maze.is_on_rim(next) || maze.at(next) != b'*' {
        return false;
    }
    let mut beside = neighbours(next, maze.size).filter(|cell| cell[2] == next[2]);
    beside.all(|cell| cell == here || maze.at(cell) == b'*')
}
