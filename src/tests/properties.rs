//! What must hold between the answers to two related inputs. No reference is needed.

use crate::mazes;
use crate::support::{solve, trials, Trial};
use kit::grid::{Grid, Point};
use kit::jelly;
use kit::problem::Problem;
use kit::random::Random;

/// Returns whether the two answers differ.
fn relate(trial: &Trial, problem: Problem, grids: [Grid; 2], holds: fn(u32, u32) -> bool) -> bool {
    let [before, after] = grids.map(|grid| problem.write(&[grid]));
    let inputs = [&before[..], &after[..]];
    match inputs.map(|input| solve(problem, input).stdout.trim().parse()) {
        [Ok(before), Ok(after)] if holds(before, after) => before != after,
        answers => trial.fail(problem, &inputs, format!("before and after: {:?}", answers)),
    }
}

/// Returns in how many trials the change changed the answer.
fn change_jellies(
    test: &'static str,
    change: fn(&Grid, &mut Random) -> Grid,
    holds: fn(u32, u32) -> bool,
) -> usize {
    let differs = |mut trial: Trial| {
        let jelly = jelly::vary::any(&mut trial.random, trial.largest);
        let changed = change(&jelly, &mut trial.random);
        relate(&trial, Problem::Jelly, [jelly, changed], holds)
    };
    trials(test, 300, 60).map(differs).filter(|&differs| differs).count()
}

fn change_mazes(
    test: &'static str,
    change: fn(&mut Grid, &mut Random),
    holds: fn(u32, u32) -> bool,
) -> usize {
    let differs = |mut trial: Trial| {
        let mut maze = mazes::any(&mut trial.random, trial.largest);
        let before = maze.clone();
        change(&mut maze, &mut trial.random);
        relate(&trial, Problem::Cubes, [before, maze], holds)
    };
    trials(test, 400, 13).map(differs).filter(|&differs| differs).count()
}

#[test]
fn mirroring_a_jelly_keeps_the_answer() {
    let mirror = |jelly: &Grid, random: &mut Random| {
        let axis = random.below(3);
        Grid::from_fn(jelly.size, |mut at| {
            at[axis] = jelly.size[axis] - 1 - at[axis];
            jelly.at(at)
        })
    };
    change_jellies("mirrored-jelly", mirror, |before, after| after == before);
}

#[test]
fn transposing_a_jelly_keeps_the_answer() {
    let transpose = |jelly: &Grid, random: &mut Random| {
        let axis = random.below(3);
        let swap = |mut point: Point| {
            point.swap(axis, (axis + 1) % 3);
            point
        };
        Grid::from_fn(swap(jelly.size), |at| jelly.at(swap(at)))
    };
    change_jellies("transposed-jelly", transpose, |before, after| after == before);
}

#[test]
fn raising_densities_never_lowers_the_answer() {
    let raise = |jelly: &Grid, random: &mut Random| {
        let share = random.pick(&[1, 10, 30]);
        Grid::from_fn(jelly.size, |at| {
            jelly.at(at) + u8::from(jelly.at(at) < b'9' && random.chance(share))
        })
    };
    assert!(change_jellies("raised-jelly", raise, |before, after| after >= before) > 30);
}

#[test]
fn mirroring_a_maze_sideways_keeps_the_answer() {
    let mirror = |maze: &mut Grid, random: &mut Random| {
        // Reversing each row swaps left and right; reversing each level as well, back and front.
        maze.cells.chunks_mut(maze.size[0]).for_each(|row| row.reverse());
        if random.chance(50) {
            maze.cells.chunks_mut(maze.size[0] * maze.size[0]).for_each(|level| level.reverse());
        }
    };
    change_mazes("mirrored-maze", mirror, |before, after| after == before);
}

#[test]
fn removing_walls_never_lengthens_the_way() {
    let open = |maze: &mut Grid, random: &mut Random| {
        for cell in maze.cells.iter_mut().filter(|cell| **cell == b'*' && random.chance(5)) {
            *cell = b' ';
        }
    };
    let no_longer = |before, after| before == 0 || (1..=before).contains(&after);
    assert!(change_mazes("opened-maze", open, no_longer) > 30);
}
