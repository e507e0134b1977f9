//! Generates jellies.

use crate::random::Random;

/// A block's x, y and z, or the three side lengths.
pub type Point = [usize; 3];

/// Draws the digit of one block.
pub type Filling = fn(&Place, &mut Random) -> u8;

/// The shapes that a recipe can name. The first eight are the benchmark's families; the others
/// are made to defeat shortcuts in the search.
pub const SHAPES: [(&str, Filling); 14] = [
    ("random", |_, random| random.pick(b"123456789")),
    ("two-tone", |_, random| ones_in_nines(30, random)),
    ("dense", |_, random| random.pick(b"789")),
    ("nines", |_, _| b'9'),
    ("ones", |_, _| b'1'),
    ("off-centre", |_, random| random.pick(b"123456789")),
    ("crust", |place, random| in_shell(place, b"1", random)),
    ("soft-core", |place, random| in_shell(place, b"123", random)),
    // A few ones make the lowest density a useless estimate of what lies ahead.
    ("specks", |_, random| ones_in_nines(1, random)),
    // The same, with uneven densities: a thin front that moves slowly and at every cost.
    ("dense-specks", |_, random| if random.chance(1) { b'1' } else { random.pick(b"789") }),
    // No two neighbours cost the same.
    ("checkered", |place, _| b"19"[place.at.iter().sum::<usize>() % 2]),
    // The whole core is searched, and its blocks are all reached at different costs.
    ("rough-core", |place, random| in_shell(place, b"1112345678", random)),
    // The cheap way winds through narrow tunnels, which often lead back toward the start.
    ("tunnels", |place, random| match place.at.iter().filter(|&at| at % 2 == 0).count() {
        3 => in_shell(place, b"1", random),
        2 => in_shell(place, b"1199", random),
        _ => b'9',
    }),
    // Free blocks, just enough of them to join up.
    ("sponge", |place, random| in_shell(place, b"059", random)),
];

/// Where a block lies in its jelly.
pub struct Place {
    pub at: Point,
    pub size: Point,
}

fn ones_in_nines(percent: usize, random: &mut Random) -> u8 {
    if random.chance(percent) {
        b'1'
    } else {
        b'9'
    }
}

/// One of the `core` digits, except in a hard shell a tenth of each side thick.
fn in_shell(place: &Place, core: &[u8], random: &mut Random) -> u8 {
    let outer = |(&at, &side): (&usize, &usize)| at.min(side - 1 - at) * 10 < side;
    if place.at.iter().zip(&place.size).any(outer) {
        ones_in_nines(1, random)
    } else {
        random.pick(core)
    }
}

pub struct Jelly {
    pub size: Point,
    /// The digits and the `J`, in the order of the input.
    pub blocks: Vec<u8>,
}

impl Jelly {
    pub fn from_fn(size: Point, mut block: impl FnMut(Point) -> u8) -> Jelly {
        let [width, height, layers] = size;
        let point = |index: usize| [index % width, index / width % height, index / width / height];
        Jelly { size, blocks: (0..width * height * layers).map(point).map(&mut block).collect() }
    }

    pub fn filled(size: Point, start: Point, filling: Filling, random: &mut Random) -> Jelly {
        Jelly::from_fn(
            size,
            |at| if at == start { b'J' } else { filling(&Place { at, size }, random) },
        )
    }

    pub fn block(&self, [x, y, z]: Point) -> u8 {
        self.blocks[(z * self.size[1] + y) * self.size[0] + x]
    }

    pub fn to_input(&self) -> Vec<u8> {
        let [width, height, layers] = self.size;
        let mut input = format!("{} {} {}\n", width, height, layers).into_bytes();
        for row in self.blocks.chunks(width) {
            input.extend(row);
            input.push(b'\n');
        }
        input
    }
}
