//! The jellies that recipes stand for.

use super::extremes;
use crate::grid::{apart, depths, Grid, Point};
use crate::random::Random;
use crate::recipe::{Recipe, MAX_SIDE};

/// Draws the digit of the block at a point, in a jelly of a size.
type Filling = fn(Point, Point, &mut Random) -> u8;

/// How many shapes, from the first, are what a judge might send. The rest defeat shortcuts.
pub const FAMILIES: usize = 8;
pub const SHAPES: [(&str, Filling); 16] = [
    ("random", |_, _, random| random.pick(b"123456789")),
    ("two-tone", |_, _, random| ones_in_nines(30, random)),
    ("dense", |_, _, random| random.pick(b"789")),
    ("nines", |_, _, _| b'9'),
    ("ones", |_, _, _| b'1'),
    ("off-centre", |_, _, random| random.pick(b"123456789")),
    ("crust", |at, size, random| in_crust(at, size, b"1", random)),
    ("soft-core", |at, size, random| in_crust(at, size, b"123", random)),
    // A few ones make the lowest density a useless estimate of what lies ahead.
    ("specks", |_, _, random| ones_in_nines(1, random)),
    // The same, with uneven densities: a thin front that moves slowly and at every cost.
    ("dense-specks", |_, _, random| if random.chance(1) { b'1' } else { random.pick(b"789") }),
    // The same with a single one, in a corner: at eight costs in nine, nothing is eaten.
    ("single-one", |at, _, _| if at == [0; 3] { b'1' } else { b'9' }),
    // No two neighbours cost the same.
    ("checkered", |[x, y, z], _, _| b"19"[(x + y + z) % 2]),
    // The whole core is searched, and its blocks are all reached at different costs.
    ("rough-core", |at, size, random| in_crust(at, size, b"1112345678", random)),
    // The cheap way winds through narrow tunnels, which often lead back toward the start.
    ("tunnels", tunnels),
    // The ones reach every brick of the variant early, and each then counts through its nines.
    ("lattice", lattice),
    // Free blocks, just enough of them to join up.
    ("sponge", |at, size, random| in_crust(at, size, b"059", random)),
];
pub const VALUES: &str = "\n        each followed by, say, x=150 y=150 z=150 seed=1";

/// Where Julie is.
fn start(shape: &str, size @ [x, y, z]: Point) -> Point {
    match shape {
        "off-centre" => [x / 5, y * 3 / 5, z / 2],
        "lattice" => size.map(|side| (side / 32 * 16 + 8).min(side - 1)),
        _ => size.map(|side| side / 2),
    }
}

/// The shapes that the benchmark times.
pub fn shapes() -> [&'static str; 16] {
    SHAPES.map(|(name, _)| name)
}

pub fn all_shapes() -> Vec<&'static str> {
    shapes().into_iter().chain(extremes::SHAPES.map(|(name, _)| name)).collect()
}

pub fn from_recipe(recipe: &Recipe) -> Result<Grid, String> {
    if let Some((_, filling)) = SHAPES.iter().find(|(name, _)| *name == recipe.shape) {
        let (size, mut random) = size_and_seed(recipe)?;
        Ok(Grid::jelly(size, start(recipe.shape, size), |at| filling(at, size, &mut random)))
    } else if let Some((_, draw)) = extremes::SHAPES.iter().find(|(name, _)| *name == recipe.shape)
    {
        let (size, _) = size_and_seed(recipe)?;
        Ok(draw(size))
    } else {
        Err(recipe.unknown_shape())
    }
}

fn size_and_seed(recipe: &Recipe) -> Result<(Point, Random), String> {
    let [x, y, z, seed] = recipe.values(["x", "y", "z", "seed"])?;
    if [x, y, z].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
        return Err(format!("x, y and z must be from 1 to {}", MAX_SIDE));
    }
    Ok(([x, y, z].map(|side| side as usize), Random::new(seed)))
}

fn tunnels(at: Point, size: Point, random: &mut Random) -> u8 {
    match at.iter().filter(|&at| at % 2 == 0).count() {
        3 => in_crust(at, size, b"1", random),
        2 => in_crust(at, size, b"1199", random),
        _ => b'9',
    }
}

/// Nines, with lines of ones that stop short of the sides, so that every way out costs much the
/// same: about 280 if the jelly is 150³.
fn lattice(at: Point, size: Point, _: &mut Random) -> u8 {
    let moves: usize = apart(at, start("lattice", size)).iter().sum();
    let depth = depths(at, size).into_iter().min().unwrap_or(0);
    let is_on_a_line = at.iter().filter(|&at| at % 16 == 8).count() >= 2;
    let is_far_in = (moves + 9 * depth) * 450 >= 280 * size.iter().sum::<usize>();
    if is_on_a_line && is_far_in {
        b'1'
    } else {
        b'9'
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
fn in_crust(at: Point, size: Point, core: &[u8], random: &mut Random) -> u8 {
    let depths = depths(at, size);
    if (0..3).any(|axis| depths[axis] * 10 < size[axis]) {
        ones_in_nines(1, random)
    } else {
        random.pick(core)
    }
}
