//! Valid files with bytes cut, doubled or changed.

use crate::draw;
use crate::support::{answer, is_one_line, solve, trials};
use kit::problem::Problem;
use kit::random::Random;

fn damage(input: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(input.len());
    let end = (at + random.pick(&[1, 1, 2, 20])).min(input.len());
    match random.below(5) {
        0 => input.truncate(at),
        1 => drop(input.drain(at..end)),
        2 => drop(input.splice(at..at, input[at..end].to_vec())),
        3 => input[at] = random.below(256) as u8,
        _ => input[at] = random.pick(b"0159Jj*oO; \t\r\n"),
    }
}

/// The reference has a reader of its own, so it also decides which files are still valid.
fn survives(test: &'static str, problem: Problem, draw: fn(&mut Random, usize) -> Vec<u8>) {
    let (mut answered, mut refused) = (0, 0);
    for mut trial in trials(test, 1500, 10) {
        let mut input = draw(&mut trial.random, trial.largest);
        for _ in 0..trial.random.between(1, 2) {
            if !input.is_empty() {
                damage(&mut input, &mut trial.random);
            }
        }
        let got = solve(problem, &input);
        let status = if got.stderr.starts_with("warning: ") { 0 } else { 1 };
        match problem.reference(&input) {
            Ok(wanted) if got == answer(&wanted) => answered += 1,
            Err(_) if got.status == Some(status) && is_one_line(&got.stderr) => refused += 1,
            wanted => trial.fail(problem, &[&input], format!("wanted {:?}, got {:?}", wanted, got)),
        }
    }
    assert!(answered > 30 && refused > 500, "{} answered, {} refused", answered, refused);
}

#[test]
fn a_damaged_maze_is_answered_rightly_or_refused_in_one_line() {
    survives("damaged-mazes", Problem::Cubes, |random, largest| {
        [(); 2].map(|()| draw::maze(random, largest).to_input()).concat()
    });
}

#[test]
fn a_damaged_jelly_is_answered_rightly_or_refused_in_one_line() {
    survives("damaged-jellies", Problem::Jelly, |random, largest| {
        draw::jelly(random, largest).to_input()
    });
}
