//! The reference solver: Dijkstra's algorithm with a heap, with no effort to be fast.

use crate::grid::{neighbours, points, Grid, Point, Trail, Way};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn cheapest_way(jelly: &Grid) -> Way {
    let mut trail = Trail::new(jelly.size);
    let julie = points(jelly.size).filter(|&block| jelly.at(block) == b'J');
    let mut heap: BinaryHeap<Reverse<(usize, Point, Point)>> =
        julie.map(|start| Reverse((0, start, start))).collect();
    while let Some(Reverse((cost, here, from))) = heap.pop() {
        if trail.has_reached(here) {
            continue;
        }
        trail.reach(here, from);
        if (0..3).any(|axis| jelly.is_outermost(here, axis)) {
            return Way { answer: cost, route: trail.route_to(here) };
        }
        for next in neighbours(here, jelly.size).filter(|&next| !trail.has_reached(next)) {
            heap.push(Reverse((cost + usize::from(jelly.at(next) - b'0'), next, here)));
        }
    }
    unreachable!("there is a J and every block can be eaten, so a side is always reached")
}
