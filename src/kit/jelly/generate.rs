//! The jellies that recipes stand for.

use crate::grid::{Grid, Point};
use crate::random::Random;
use crate::recipe::{Recipe, MAX_SIDE};

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    /// Where Julie is, in a jelly of the given size.
    start: fn(Point) -> Point,
    /// Draws the digit of one block.
    filling: fn(&Place, &mut Random) -> u8,
}

/// Where a block lies in its jelly.
struct Place {
    at: Point,
    size: Point,
}

/// The kinds of jelly that a judge might send.
pub const FAMILIES: [Shape; 8] = [
    Shape { name: "random", start: centre, filling: |_, random| random.pick(b"123456789") },
    Shape { name: "two-tone", start: centre, filling: |_, random| ones_in_nines(30, random) },
    Shape { name: "dense", start: centre, filling: |_, random| random.pick(b"789") },
    Shape { name: "nines", start: centre, filling: |_, _| b'9' },
    Shape { name: "ones", start: centre, filling: |_, _| b'1' },
    Shape { name: "off-centre", start: off_centre, filling: |_, random| random.pick(b"123456789") },
    Shape { name: "crust", start: centre, filling: |place, random| in_crust(place, b"1", random) },
    Shape {
        name: "soft-core",
        start: centre,
        filling: |place, random| in_crust(place, b"123", random),
    },
];

/// These are made to defeat shortcuts in the search.
pub const AWKWARD: [Shape; 7] = [
    // A few ones make the lowest density a useless estimate of what lies ahead.
    Shape { name: "specks", start: centre, filling: |_, random| ones_in_nines(1, random) },
    // The same, with uneven densities: a thin front that moves slowly and at every cost.
    Shape {
        name: "dense-specks",
        start: centre,
        filling: |_, random| if random.chance(1) { b'1' } else { random.pick(b"789") },
    },
    // The same with a single one, in a corner: at eight costs in nine, nothing is eaten.
    Shape {
        name: "single-one",
        start: centre,
        filling: |place, _| if place.at == [0; 3] { b'1' } else { b'9' },
    },
    // No two neighbours cost the same.
    Shape {
        name: "checkered",
        start: centre,
        filling: |place, _| b"19"[place.at.iter().sum::<usize>() % 2],
    },
    // The whole core is searched, and its blocks are all reached at different costs.
    Shape {
        name: "rough-core",
        start: centre,
        filling: |place, random| in_crust(place, b"1112345678", random),
    },
    // The cheap way winds through narrow tunnels, which often lead back toward the start.
    Shape { name: "tunnels", start: centre, filling: tunnels },
    // Free blocks, just enough of them to join up.
    Shape {
        name: "sponge",
        start: centre,
        filling: |place, random| in_crust(place, b"059", random),
    },
];

pub fn shapes() -> Vec<Shape> {
    [&FAMILIES[..], &AWKWARD].concat()
}

pub fn help() -> String {
    let names: Vec<&str> = shapes().iter().map(|shape| shape.name).collect();
    format!("{}\n        each followed by, say, x=150 y=150 z=150 seed=1", names.join(", "))
}

pub fn from_recipe(recipe: &Recipe) -> Result<Grid, String> {
    let shape = shapes().into_iter().find(|shape| shape.name == recipe.shape);
    let shape = shape.ok_or_else(|| recipe.unknown_shape())?;
    let [x, y, z, seed] = recipe.values(["x", "y", "z", "seed"])?;
    if [x, y, z].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
        return Err(format!("x, y and z must be from 1 to {}", MAX_SIDE));
    }
    let size = [x, y, z].map(|side| side as usize);
    Ok(shape.fill(size, (shape.start)(size), &mut Random::new(seed)))
}

impl Shape {
    pub fn fill(&self, size: Point, start: Point, random: &mut Random) -> Grid {
        let filling = self.filling;
        Grid::from_fn(
            size,
            |at| if at == start { b'J' } else { filling(&Place { at, size }, random) },
        )
    }
}

fn centre(size: Point) -> Point {
    size.map(|side| side / 2)
}

fn off_centre([x, y, z]: Point) -> Point {
    [x / 5, y * 3 / 5, z / 2]
}

fn tunnels(place: &Place, random: &mut Random) -> u8 {
    match place.at.iter().filter(|&at| at % 2 == 0).count() {
        3 => in_crust(place, b"1", random),
        2 => in_crust(place, b"1199", random),
        _ => b'9',
    }
}

fn ones_in_nines(percent: usize, random: &mut Random) -> u8 {
    if random.chance(percent) {
        b'1'
    } else {
        b'9'
    }
}

/// One of the `core` digits, except in a hard crust a tenth of each side thick.
fn in_crust(place: &Place, core: &[u8], random: &mut Random) -> u8 {
    let outer = |(&at, &side): (&usize, &usize)| at.min(side - 1 - at) * 10 < side;
    if place.at.iter().zip(&place.size).any(outer) {
        ones_in_nines(1, random)
    } else {
        random.pick(core)
    }
}
