//! The reference solver: breadth-first search over coordinates, with no effort to be fast.

use crate::grid::{neighbours, points, Grid, Point, Trail, Way};
use std::collections::VecDeque;

pub fn shortest_way(maze: &Grid) -> Way {
    let mut trail = Trail::new(maze.size);
    let mut queue: VecDeque<(Point, Point)> = gaps(maze, 0).map(|gap| (gap, gap)).collect();
    while let Some((here, from)) = queue.pop_front() {
        if trail.has_reached(here) {
            continue;
        }
        trail.reach(here, from);
        if here[2] == maze.size[2] - 1 && maze.is_on_rim(here) {
            let route = trail.route_to(here);
            return Way { answer: route.len(), route };
        }
        for next in neighbours(here, maze.size) {
            let level_move = next[2] == here[2];
            let down = next[2] < here[2] && maze.at(here) == b'o';
            let up = next[2] > here[2] && maze.at(next) == b'o';
            if maze.at(next) != b'*' && (level_move || down || up) {
                queue.push_back((next, here));
            }
        }
    }
    Way { answer: 0, route: Vec::new() }
}

/// The open cells in a level's outer wall.
pub fn gaps(maze: &Grid, level: usize) -> impl Iterator<Item = Point> + '_ {
    let cells = points([maze.size[0], maze.size[1], 1]).map(move |[x, y, _]| [x, y, level]);
    cells.filter(move |&cell| maze.is_on_rim(cell) && maze.at(cell) != b'*')
}
