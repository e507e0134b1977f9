//! The solutions and the variant against the reference solvers.

use crate::mazes;
use crate::support::{answer, solve, solve_in_bricks, trials, Trial};
use kit::grid::{Grid, Point};
use kit::jelly;
use kit::problem::Problem::{self, Cubes, Jelly};
use std::collections::HashSet;

/// Returns the answers that both agree on.
fn compare(trial: &Trial, problem: Problem, grids: &[Grid]) -> Vec<usize> {
    let input = &problem.write(grids);
    let (wanted, mut got) = (problem.reference(input).unwrap(), vec![solve(problem, input)]);
    if problem == Jelly && !grids[0].cells.contains(&b'0') {
        got.push(solve_in_bricks(input));
    }
    if got.iter().any(|got| *got != answer(&wanted)) {
        trial.fail(problem, &[input], format!("wanted {:?}, got {:?}", wanted, got));
    }
    wanted.lines().map(|line| line.parse().unwrap()).collect()
}

/// Compares on a random input for each trial, and checks that the answers vary enough.
fn compare_all(problem: Problem, trials: impl Iterator<Item = Trial>, distinct: usize) {
    let mut answers = Vec::new();
    for mut trial in trials {
        let grids = match problem {
            // Several to a file, since each maze inherits the last one's buffers.
            Cubes => (0..4).map(|_| mazes::any(&mut trial.random, trial.largest)).collect(),
            Jelly => vec![jelly::vary::any(&mut trial.random, trial.largest)],
        };
        answers.extend(compare(&trial, problem, &grids));
    }

    let zeros = answers.iter().filter(|&&answer| answer == 0).count() * 100 / answers.len();
    assert!((5..40).contains(&zeros), "{}% of the answers are 0", zeros);
    let found = answers.iter().collect::<HashSet<_>>().len();
    assert!(found >= distinct, "only {} different answers", found);
}

#[test]
fn random_mazes_match_the_reference() {
    compare_all(Cubes, trials("mazes", 2000, 15), 60);
}

#[test]
fn mazes_with_wide_frontiers_match_the_reference() {
    compare_all(Cubes, trials("big-mazes", 25, 70), 30);
}

#[test]
fn random_jellies_match_the_reference() {
    compare_all(Jelly, trials("jellies", 2000, 30), 50);
}

/// Only a deep block, or a deep brick, is ever pruned.
#[test]
fn deep_jellies_match_the_reference() {
    compare_all(Jelly, trials("big-jellies", 500, 70), 50);
}

#[test]
fn every_start_position_matches_the_reference() {
    let size = [9, 11, 10];
    for (index, mut trial) in trials("starts", 9 * 11 * 10, 1).enumerate() {
        let start = [index % 9, index / 9 % 11, index / 99 % 10];
        let jelly = jelly::vary::mixture(size, start, &mut trial.random);
        compare(&trial, Jelly, &[jelly]);
    }
}

/// This would show a slip between two axes that the solution and the reference had in common.
#[test]
fn transposing_a_jelly_keeps_the_answer() {
    for mut trial in trials("transposed-jellies", 300, 60) {
        let jelly = jelly::vary::any(&mut trial.random, trial.largest);
        let axis = trial.random.below(3);
        let swap = |mut point: Point| {
            point.swap(axis, (axis + 1) % 3);
            point
        };
        let transposed = Grid::from_fn(swap(jelly.size), |at| jelly.at(swap(at)));
        assert_eq!(compare(&trial, Jelly, &[transposed]), [Jelly.solve(&jelly).answer]);
    }
}

/// Two arms of ones pass a nine on either side, and touch the block behind it at the same cost.
/// The only cheap way out goes on from there: 3 for an arm, and 10 to the side.
#[test]
fn two_ways_that_meet_head_on_carry_on() {
    for axis in 0..3 {
        for middle in 8..16 {
            let jelly = Grid::from_fn([24; 3], |at| {
                let aside = at[axis].max(middle) - at[axis].min(middle);
                match (aside, at[(axis + 1) % 3], at[(axis + 2) % 3]) {
                    (0, 12, 12) => b'J',
                    (1, 12..=14, 12) | (0, 14..=23, 12) => b'1',
                    _ => b'9',
                }
            });
            let input = Jelly.write(&[jelly]);
            for outcome in [solve(Jelly, &input), solve_in_bricks(&input)] {
                assert_eq!(outcome, answer("13\n"), "along axis {} at {}", axis, middle);
            }
        }
    }
}
