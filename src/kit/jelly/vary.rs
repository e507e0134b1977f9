//! Varied random jellies, for finding bugs. Unlike a recipe's, they may change between releases.

use super::generate::SHAPES;
use super::solve::julie;
use super::statement::LARGEST;
use crate::grid::{apart, neighbours, Grid, Point};
use crate::random::Random;

/// An input within the statement. The sides grow slowly with `turn`. Once the smallest have had
/// their chance, a few are far larger, for the bugs that only depth or the very limit brings out.
pub fn proper_input(turn: usize, random: &mut Random) -> Grid {
    let mut jelly = if turn >= 300 && turn % 50 == 0 {
        let mut size = [(turn / 24).min(LARGEST); 3];
        size[random.below(3)] = random.pick(&[size[0], LARGEST]);
        of_size(size, random)
    } else {
        any(random, (6 + turn / 100).min(LARGEST))
    };
    // A start on a side tests next to nothing, so most are drawn again.
    if jelly.is_on_a_side(julie(&jelly)) && random.chance(90) {
        return proper_input(turn, random);
    }
    for block in &mut jelly.cells {
        *block = (*block).max(b'1');
    }
    jelly
}

/// The jelly less one layer, row or column, but never Julie's.
pub fn smaller(jelly: &Grid, nth: usize) -> Option<Grid> {
    let julie = julie(jelly);
    let slices = (0..3).rev().flat_map(|axis| (0..jelly.size[axis]).map(move |at| (axis, at)));
    let (axis, gone) = slices.filter(|&(axis, at)| at != julie[axis]).nth(nth)?;

    let mut size = jelly.size;
    size[axis] -= 1;
    Some(Grid::from_fn(size, |mut at| {
        if at[axis] >= gone {
            at[axis] += 1;
        }
        jelly.at(at)
    }))
}

/// With no side above `largest`. Some have zeros.
pub fn any(random: &mut Random, largest: usize) -> Grid {
    let smallest = if random.chance(15) { 1 } else { (largest + 1) / 2 };
    of_size([(); 3].map(|()| random.between(smallest, largest)), random)
}

fn of_size(size: Point, random: &mut Random) -> Grid {
    let margin = random.pick(&[0, 25, 40, 40]);
    let start =
        size.map(|side| random.between(side * margin / 100, side - 1 - side * margin / 100));
    let kind = random.below(5);
    let (_, filling) = random.pick(&SHAPES);
    match kind {
        0 => Grid::jelly(size, start, |at| filling(at, size, random)),
        1 => close_call(size, start, random),
        2 => tunnel(size, start, random),
        3 => winding(size, start, random),
        _ => mixture(size, start, random),
    }
}

/// From one density to all ten, some commoner than others.
pub fn mixture(size: Point, start: Point, random: &mut Random) -> Grid {
    let lowest = random.pick(b"00111234578");
    let digits: Vec<u8> = (lowest..=b'9').collect();
    let count = random.pick(&[1, 2, 3, 6, 30]);
    let palette: Vec<u8> = (0..count).map(|_| random.pick(&digits)).collect();
    Grid::jelly(size, start, |_| random.pick(&palette))
}

/// All one density, but for a bump in each straight line out. A detour wins by very little or
/// not at all, so a search that gives up on anything too soon gets it wrong.
fn close_call(size: Point, start: Point, random: &mut Random) -> Grid {
    let density = random.between(1, 4);
    let reach = random.between(1, 2);
    let bump = (2 * density + random.below(2)) as u8;
    Grid::jelly(size, start, |at| match apart(at, start) {
        [far, 0, 0] | [0, far, 0] | [0, 0, far] if far == reach + 1 => b'0' + bump,
        _ => b'0' + density as u8,
    })
}

/// One cheap tunnel, which wanders until it meets a side. The rest is hard,
/// or only just harder, so that the lowest density is rare and easy to overlook.
fn tunnel(size: Point, start: Point, random: &mut Random) -> Grid {
    let cheap = random.pick(b"00112");
    let hard = random.pick(&[*b"899", [cheap + 1; 3]]);
    let mut jelly = Grid::from_fn(size, |_| random.pick(&hard));

    let mut at = start;
    let mut heading = 0;
    while !jelly.is_on_a_side(at) {
        if at == start || random.chance(40) {
            heading = random.below(6);
        }
        let axis = heading / 2;
        at[axis] = if heading % 2 == 0 { at[axis] - 1 } else { at[axis] + 1 };
        jelly.set(at, cheap);
    }
    jelly.set(start, b'J');
    jelly
}

/// A tunnel of ones that never touches itself, and keeps off the sides for some steps. Even in a
/// small jelly, the cheapest way then has to turn back.
fn winding(size: Point, start: Point, random: &mut Random) -> Grid {
    let mut jelly = Grid::jelly(size, start, |_| b'9');
    let mut at = start;
    let mut detour = random.below(16);
    while !jelly.is_on_a_side(at) {
        let mut onward: Vec<Point> =
            neighbours(at, size).filter(|&next| can_dig(&jelly, at, next)).collect();
        if detour > 0 && onward.iter().any(|&next| !jelly.is_on_a_side(next)) {
            onward.retain(|&next| !jelly.is_on_a_side(next));
            detour -= 1;
        } else if onward.is_empty() {
            break;
        }
        at = random.pick(&onward);
        jelly.set(at, b'1');
    }
    jelly
}

/// Whether `next` is a nine, and so is each of its neighbours but `at`.
fn can_dig(jelly: &Grid, at: Point, next: Point) -> bool {
    jelly.at(next) == b'9'
        && neighbours(next, jelly.size).all(|beside| beside == at || jelly.at(beside) == b'9')
}
