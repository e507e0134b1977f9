//! Random mazes and jellies, of kinds that the judges don't send as well as those they do.

use kit::cubes::Maze;
use kit::jelly::{Jelly, Point, SHAPES};
use kit::random::Random;

pub fn maze(random: &mut Random, largest: usize) -> Maze {
    let side = random.between((largest + 1) / 2, largest);
    if side >= 5 && side % 2 == 1 && random.chance(40) {
        // A few changed cells open the rims and put holes over walls.
        let mut maze = Maze::like_the_judges(side, true, random);
        for _ in 0..random.below(2 * side) {
            let cell = random.below(maze.cells.len());
            maze.cells[cell] = random.pick(b"* o");
        }
        return maze;
    }
    let (walls, holes) = (random.pick(&[0, 15, 30, 40]), random.pick(&[5, 15, 40, 100]));
    let rim_walls = random.pick(&[walls, walls, 85]);
    let cell = |cell: usize| {
        let on_rim = [cell % side, cell / side % side].iter().any(|&at| at == 0 || at == side - 1);
        match (random.chance(if on_rim { rim_walls } else { walls }), random.chance(holes)) {
            (true, _) => b'*',
            (false, true) => b'o',
            (false, false) => b' ',
        }
    };
    Maze { side, cells: (0..side * side * side).map(cell).collect() }
}

pub fn jelly(random: &mut Random, largest: usize) -> Jelly {
    let smallest = if random.chance(15) { 1 } else { (largest + 1) / 2 };
    let size = [(); 3].map(|()| random.between(smallest, largest));
    let margin = random.pick(&[0, 25, 40, 40]);
    let start =
        size.map(|side| random.between(side * margin / 100, side - 1 - side * margin / 100));
    match random.below(4) {
        0 => Jelly::filled(size, start, random.pick(&SHAPES).1, random),
        1 => close_call(size, start, random),
        2 => tunnel(size, start, random),
        _ => mixture(size, start, random),
    }
}

/// From one density to all ten, some commoner than others.
pub fn mixture(size: Point, start: Point, random: &mut Random) -> Jelly {
    let lowest = random.pick(b"00111234578");
    let digit = |random: &mut Random| random.between(lowest.into(), b'9'.into()) as u8;
    let palette: Vec<u8> = (0..random.pick(&[1, 2, 3, 6, 30])).map(|_| digit(random)).collect();
    Jelly::from_fn(size, |at| if at == start { b'J' } else { random.pick(&palette) })
}

/// All one density, but for a bump in each straight line out. A detour wins by very little or
/// not at all, so a search that gives up on anything too soon gets it wrong.
fn close_call(size: Point, start: Point, random: &mut Random) -> Jelly {
    let (density, reach) = (random.between(1, 4), random.between(1, 2));
    let bump = (2 * density + random.below(2)) as u8;
    Jelly::from_fn(size, |at| {
        let apart = [0, 1, 2].map(|axis| at[axis].max(start[axis]) - at[axis].min(start[axis]));
        match (apart.iter().filter(|&&gap| gap > 0).count(), apart.iter().sum::<usize>()) {
            (0, _) => b'J',
            (1, distance) if distance == reach + 1 => b'0' + bump,
            _ => b'0' + density as u8,
        }
    })
}

/// One cheap tunnel, which wanders in and out of bricks until it meets a side. The rest is hard,
/// or only just harder, so that the lowest density is rare and easy to overlook.
fn tunnel(size: Point, start: Point, random: &mut Random) -> Jelly {
    let cheap = random.pick(b"00112");
    let hard = random.pick(&[*b"899", [cheap + 1; 3]]);
    let mut jelly = Jelly::from_fn(size, |_| random.pick(&hard));
    let index = |[x, y, z]: Point| (z * size[1] + y) * size[0] + x;
    let (mut at, mut heading) = (start, 0);
    while (0..3).all(|axis| 0 < at[axis] && at[axis] < size[axis] - 1) {
        if at == start || random.chance(40) {
            heading = random.below(6);
        }
        at[heading / 2] = at[heading / 2] + heading % 2 * 2 - 1;
        jelly.blocks[index(at)] = cheap;
    }
    jelly.blocks[index(start)] = b'J';
    jelly
}
