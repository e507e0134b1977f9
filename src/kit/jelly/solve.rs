//! The reference solver: Dijkstra's algorithm with a heap, with no effort to be fast.

use crate::grid::{index, neighbours, points, Grid, Point, Trail, Way};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn cheapest_way(jelly: &Grid) -> Way {
    let mut trail = Trail::new(jelly.size);
    let mut heap = BinaryHeap::new();
    // No cheapest way costs more than 9 for each of 250 blocks.
    let mut best = vec![u16::MAX; jelly.cells.len()];
    let start = julie(jelly);
    trail.reach(start, start);
    heap.push(Reverse((0, start)));

    while let Some(Reverse((cost, here))) = heap.pop() {
        if jelly.is_on_a_side(here) {
            return Way { answer: cost.into(), route: trail.route_to(here) };
        }
        for next in neighbours(here, jelly.size).filter(|&next| jelly.at(next) != b'J') {
            let total = cost + u16::from(jelly.at(next) - b'0');
            if total < best[index(next, jelly.size)] {
                best[index(next, jelly.size)] = total;
                trail.reach(next, here);
                heap.push(Reverse((total, next)));
            }
        }
    }
    unreachable!("every block can be eaten, so a side is always reached")
}

pub fn julie(jelly: &Grid) -> Point {
    points(jelly.size).find(|&block| jelly.at(block) == b'J').expect("every jelly has a J")
}
