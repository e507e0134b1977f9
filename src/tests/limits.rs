//! The largest inputs and the endless ones, with the address space capped as a judge caps it.

use crate::support::{answer, assert_refused, binary, command, pipe, run};
use kit::problem::Problem::{self, Cubes, Jelly};
use std::process::Command;

fn within(megabytes: usize, problem: Problem) -> Command {
    let script = format!("ulimit -v {} && exec \"$0\" \"$@\"", megabytes * 1024);
    let mut command = command("sh");
    command.args(["-c", &script]).arg(binary(problem));
    command
}

#[test]
fn the_largest_jelly_fits_in_256_mb() {
    let header = b"500 500 500\n";
    let mut input = [&header[..], &[&[b'9'; 500][..], b"\n"].concat().repeat(500 * 500)].concat();
    let index = |x: usize, y: usize, z: usize| header.len() + (z * 500 + y) * 501 + x;
    input[index(250, 250, 250)] = b'J';
    // The top is 249 blocks away. A step aside costs 9 more, and the two ones then save 16.
    input[index(251, 250, 400)] = b'1';
    input[index(251, 250, 499)] = b'1';
    assert_eq!(pipe(&mut within(256, Jelly), input), answer(&format!("{}\n", 250 * 9 - 16)));
}

#[test]
fn the_largest_maze_is_answered() {
    let mut input = [&b"500;"[..], &vec![b'*'; 500 * 500 * 500], b"  \r\n"].concat();
    for level in 1..=500 {
        input[4 + level * 500 * 500 - 1] = b'o';
    }
    assert_eq!(pipe(&mut within(512, Cubes), input), answer("500\n"));
}

/// Each of them takes two bytes, which mustn't count against the longest line.
#[test]
fn the_largest_maze_may_be_of_no_break_spaces() {
    let input = format!("500;{}", "\u{a0}".repeat(500 * 500 * 500));
    assert_eq!(pipe(&mut within(512, Cubes), input.into()), answer("0\n"));
}

/// Nothing but holes, so the frontier is as wide as a level.
#[test]
fn the_queue_holds_little_more_than_one_frontier() {
    let input = format!("200;{}", "o".repeat(200 * 200 * 200));
    assert_eq!(pipe(&mut within(64, Cubes), input.into()), answer("200\n"));
}

#[test]
fn a_header_alone_claims_no_memory() {
    let jelly = format!("500 500 500\n{}\n", "1".repeat(500));
    assert_refused(&pipe(&mut within(16, Jelly), jelly.into()), "expected 250000, found 1");
    assert_refused(&pipe(&mut within(16, Cubes), "500;**".into()), "expected 125000000 cells");
}

#[test]
fn many_mazes_need_no_more_memory_than_one() {
    let input = format!("20;{}\n", "o".repeat(8000)).repeat(4000);
    assert_eq!(pipe(&mut within(16, Cubes), input.into()), answer(&"20\n".repeat(4000)));
}

#[test]
fn a_line_that_never_ends_is_refused() {
    for problem in Problem::BOTH {
        assert_refused(&run(within(256, problem).arg("/dev/zero")), "line 1: too long");
    }
}
