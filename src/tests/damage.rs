//! Valid files with bytes cut, doubled or changed.

use crate::mazes;
use crate::process::End::Status;
use crate::support::{is_answer, is_one_line, solve, solve_in_bricks, trials};
use kit::jelly;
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
        let warnings = problem.read(&input).map_or(0, |reading| reading.warnings.len());
        match problem.reference(&input) {
            Ok(wanted) if is_answer(&got, &wanted, warnings) => answered += 1,
            Err(_) if got.end == Status(1) && is_one_line(&got.stderr) => refused += 1,
            wanted => trial.fail(problem, &[&input], format!("wanted {:?}, got {:?}", wanted, got)),
        }
    }
    assert!(answered > 30 && refused > 500, "{} answered, {} refused", answered, refused);
}

#[test]
fn a_damaged_maze_is_answered_rightly_or_refused_in_one_line() {
    survives("damaged-mazes", Problem::Cubes, |random, largest| {
        Problem::Cubes.write(&[(); 2].map(|()| mazes::any(random, largest)))
    });
}

#[test]
fn a_damaged_jelly_is_answered_rightly_or_refused_in_one_line() {
    survives("damaged-jellies", Problem::Jelly, |random, largest| {
        Problem::Jelly.write(&[jelly::vary::any(random, largest)])
    });
}

#[test]
fn the_variant_answers_a_damaged_jelly_rightly_or_refuses_it_in_one_line() {
    let mut answered = 0;
    for mut trial in trials("damaged-bricks", 1500, 10) {
        let mut input = Problem::Jelly.write(&[jelly::vary::any(&mut trial.random, trial.largest)]);
        if trial.random.chance(50) {
            input = String::from_utf8(input).unwrap().replace('\n', "\r\n").into();
        }
        damage(&mut input, &mut trial.random);
        // Of the solution's warnings, the variant gives this one.
        let warnings = Problem::Jelly.read(&input).map_or(Vec::new(), |reading| reading.warnings);
        let stray_text = usize::from(warnings.contains(&"ignored text after the last row"));
        match (Problem::Jelly.reference(&input), solve_in_bricks(&input)) {
            (Ok(wanted), got) if is_answer(&got, &wanted, stray_text) => answered += 1,
            (_, got)
                if got.end == Status(1) && is_one_line(&got.stderr) && got.stdout.is_empty() => {}
            both => trial.fail(Problem::Jelly, &[&input], format!("wanted and got {:?}", both)),
        }
    }
    assert!(answered > 30, "{} answered", answered);
}
