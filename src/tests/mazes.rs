//! Random mazes for the tests.

use kit::cubes::generate::like_the_judges;
use kit::grid::Grid;
use kit::random::Random;

/// Mostly of kinds that the judge doesn't send.
pub fn any(random: &mut Random, largest: usize) -> Grid {
    let side = random.between((largest + 1) / 2, largest);
    if side >= 5 && side % 2 == 1 && random.chance(40) {
        // A few changed cells open the rims and put holes over walls.
        let mut maze = like_the_judges(side, true, random);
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
    Grid { size: [side; 3], cells: (0..side * side * side).map(cell).collect() }
}
