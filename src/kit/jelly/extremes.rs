//! Jellies that take one quantity near its greatest value, to catch a bound that is too low. The
//! figures are for 150³.

use crate::grid::{apart, depths, Grid, Point};

/// Draws a jelly of a size. None of these is random.
type Drawing = fn(Point) -> Grid;

pub const SHAPES: [(&str, Drawing); 7] = [
    ("coil", coil),
    ("onion", onion),
    ("hedgehog", hedgehog),
    ("corner", corner),
    ("shaft", shaft),
    ("stairs", stairs),
    ("elbow", elbow),
];

/// One round of the coil, with `X` for a move to x + 1 and `x` for one to x - 1. Each move is a
/// turn, most of them between forward and back in the array, and it doubles back along every axis.
/// It goes down 3 layers for 26, where nines would cost 27, and no cut across it pays either.
const ROUND: &[u8] = b"XyXyZxyxZxYxzxYzxYzXzXyXyz";

/// Nines, with a coil of ones that is the only cheapest way. It has 650 moves, and no way that is
/// cheapest can have more than 666.
fn coil(size: Point) -> Grid {
    let mut at = centre(size);
    let mut jelly = Grid::jelly(size, at, |_| b'9');
    for letter in ROUND.iter().cycle() {
        if jelly.is_on_a_side(at) {
            break;
        }
        let axis = usize::from(letter.to_ascii_lowercase() - b'x');
        if letter.is_ascii_uppercase() {
            at[axis] += 1;
        } else {
            at[axis] -= 1;
        }
        jelly.set(at, b'1');
    }
    jelly
}

/// Every block that isn't on a side is eaten before any that is.
fn onion(size: Point) -> Grid {
    Grid::jelly(size, centre(size), |at| in_skins(depths(at, size)))
}

/// The density at these depths, in a jelly whose skins are eaten one whole skin after another.
/// The faces of a skin are nines. Its edges take a move more to reach, or two at a corner, so they
/// are ones, and a block that lies just outside an edge gives that much back.
fn in_skins(depths: Point) -> u8 {
    let skin = least(depths);
    let axes_at = |depth: usize| depths.iter().filter(|&&along| along == depth).count() as u8;
    if skin == 0 {
        b'9'
    } else if axes_at(skin) > 1 {
        b'1'
    } else {
        b'9' - axes_at(skin + 1)
    }
}

/// An onion whose outer nine skins are pierced by spines of ones, which touch all the blocks
/// between them. The later such a block is touched, the softer it is, so some 620,000 wait in the
/// queue for the same cost. One of them leads to the one soft block on a side.
fn hedgehog(size: Point) -> Grid {
    let julie = centre(size);
    let radius = least(depths(julie, size));
    let soft_spot = [size[0] / 3, size[1] - 1, size[2] / 4];
    Grid::jelly(size, julie, |at| {
        // Measured from Julie, so that she reaches all six faces of a skin at once.
        let depths = apart(at, julie).map(|far| radius.saturating_sub(far));
        match least(depths) {
            _ if at == soft_spot => b'1',
            1..=9 if is_on_a_spine(at, depths) => b'1',
            skin @ 1..=9 => b'0' + skin as u8,
            _ => in_skins(depths),
        }
    })
}

/// The spines run straight out through each face, a knight's move apart.
fn is_on_a_spine(at: Point, depths: Point) -> bool {
    let outward = (0..3).min_by_key(|&axis| depths[axis]).unwrap_or(0);
    (at[(outward + 1) % 3] + 2 * at[(outward + 2) % 3]) % 5 == 0
}

/// Nines, with Julie in the last block that isn't on a side. Her coordinates are the greatest, and
/// so is the cost of the far corner, 3,996, for a search that doesn't stop at the first side.
fn corner(size: Point) -> Grid {
    Grid::jelly(size, size.map(|side| side.saturating_sub(2)), |_| b'9')
}

/// The only cheapest way leads 134 layers down from Julie, and never deeper than she starts. The
/// nearest side is 15 nines away, so it wins by 1.
fn shaft(size @ [x, y, z]: Point) -> Grid {
    let julie = [x / 10, y / 2, z - 1 - z / 10];
    with_a_trail(size, julie, &[[x / 10, y / 2, 0]])
}

/// The only cheapest way climbs along all three axes in turn, and ends 331 moves from Julie. The
/// nearest side is 38 nines away, and with 37 it would win.
fn stairs(size: Point) -> Grid {
    let julie = size.map(|side| (side + 2) / 4);
    with_a_trail(size, julie, &[size.map(|side| side - 1)])
}

/// Julie starts 15 nines from a side. The only cheapest way leads 59 blocks deeper, to the centre,
/// and turns there.
fn elbow(size @ [x, y, z]: Point) -> Grid {
    let julie = [x / 2, y / 10, z / 2];
    with_a_trail(size, julie, &[centre(size), [x - 1, y / 2, z / 2]])
}

/// Nines, with a trail of ones from Julie to one goal after another. Each move is along the axis
/// on which the goal is farthest.
fn with_a_trail(size: Point, julie: Point, goals: &[Point]) -> Grid {
    let mut jelly = Grid::jelly(size, julie, |_| b'9');
    let mut at = julie;
    for &goal in goals {
        while at != goal {
            let axis = (0..3).max_by_key(|&axis| apart(at, goal)[axis]).unwrap_or(0);
            if at[axis] < goal[axis] {
                at[axis] += 1;
            } else {
                at[axis] -= 1;
            }
            jelly.set(at, b'1');
        }
    }
    jelly
}

fn centre(size: Point) -> Point {
    size.map(|side| side / 2)
}

fn least([x, y, z]: Point) -> usize {
    x.min(y).min(z)
}
