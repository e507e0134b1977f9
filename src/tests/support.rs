//! Running the solutions, and reporting a random test's failure.

use crate::process::End::Status;
use crate::process::{finish, Outcome};
use kit::case::Case;
use kit::problem::Problem;
use kit::project;
use kit::random::Random;
use kit::tool;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;
use std::{env, fs, thread};

pub fn root() -> PathBuf {
    project::root().unwrap()
}

/// Cargo's target folder. This test is `PROFILE/deps/NAME` in it.
pub fn target() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(3).unwrap().to_path_buf()
}

/// An empty folder under target/.
pub fn scratch(name: &str) -> PathBuf {
    let folder = target().join("tmp").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

pub fn write_script(path: &Path, body: &str) {
    // Were it written from here, a child that another test is forking could keep it busy.
    let script = "printf '#!/bin/sh\\n%s\\n' \"$1\" >\"$0\" && chmod +x \"$0\"";
    assert_eq!(run(command("sh").args(["-c", script]).arg(path).arg(body)), answer(""));
}

/// The solutions lie beside the `deps` folder that holds this test.
pub fn binary(problem: Problem) -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().with_file_name(problem.name())
}

/// A tool, or the variant. Cargo builds them for a plain `cargo test`, but not for a filtered one.
pub fn example_path(name: &str) -> PathBuf {
    static BUILD: Once = Once::new();
    let target = target();
    BUILD.call_once(|| {
        let build = ["build", "--quiet", "--examples", "--target-dir"];
        assert!(Command::new(env!("CARGO")).args(build).arg(&target).status().unwrap().success());
    });
    target.join("debug/examples").join(name)
}

pub fn example(name: &str) -> Command {
    command(example_path(name))
}

/// A command with no input, and with its output piped.
pub fn command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command) -> Outcome {
    finish(command.spawn().unwrap())
}

/// A hang is an outcome too, so that a random test can save the input that caused it.
pub fn pipe(command: &mut Command, input: Vec<u8>) -> Outcome {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

pub fn solve(problem: Problem, input: &[u8]) -> Outcome {
    pipe(&mut command(binary(problem)), input.to_vec())
}

pub fn solve_in_bricks(input: &[u8]) -> Outcome {
    pipe(&mut example("jelly_bricks"), input.to_vec())
}

pub fn answer(stdout: &str) -> Outcome {
    Outcome { end: Status(0), stdout: stdout.to_string(), stderr: String::new() }
}

/// Whether it is that answer, with just so many warnings.
pub fn is_answer(outcome: &Outcome, stdout: &str, warnings: usize) -> bool {
    let lines = outcome.stderr.lines().map(|line| line.starts_with("warning: "));
    outcome.end == Status(0) && outcome.stdout == stdout && lines.eq(vec![true; warnings])
}

pub fn is_one_line(text: &str) -> bool {
    text.strip_suffix('\n')
        .map_or(false, |line| !line.is_empty() && !line.contains(char::is_control))
}

#[track_caller]
pub fn assert_refused(outcome: &Outcome, words: &str) {
    let refused = outcome.end == Status(1) && is_one_line(&outcome.stderr);
    assert!(refused && outcome.stderr.contains(words), "wanted {:?}, got {:?}", words, outcome);
}

#[track_caller]
pub fn assert_says(outcome: &Outcome, status: i32, phrases: &[&str]) {
    let shown = format!("{}{}", outcome.stdout, outcome.stderr);
    assert_eq!(outcome.end, Status(status), "{}", shown);
    for phrase in phrases {
        assert!(shown.contains(phrase), "no {:?} in:\n{}", phrase, shown);
    }
}

/// Whether a shell command fails, and so shows that a test can't run here. If so it says that,
/// where Cargo doesn't hide it.
pub fn lacks(probe: &str, untested: &str) -> bool {
    let is_missing = run(command("sh").args(["-c", probe]).current_dir(target())).end != Status(0);
    if is_missing {
        tool::remark(&format!("\nNOT TESTED: {}", untested));
    }
    is_missing
}

/// One turn of a random test.
pub struct Trial {
    test: &'static str,
    seed: usize,
    pub random: Random,
    /// The longest side to draw in this turn.
    pub largest: usize,
}

/// `count` trials whose sizes grow from 1 to `largest`, over again for each of `TEST_ROUNDS`.
pub fn trials(test: &'static str, count: usize, largest: usize) -> impl Iterator<Item = Trial> {
    let rounds = env::var("TEST_ROUNDS").map_or(1, |rounds| match rounds.parse() {
        Ok(rounds @ 1..=usize::MAX) => rounds,
        _ => panic!("TEST_ROUNDS must be a number from 1 up"),
    });
    (0..count * rounds).map(move |seed| Trial {
        test,
        seed,
        random: Random::new(seed as u64),
        largest: 1 + seed % count * largest / count,
    })
}

impl Trial {
    /// Saves the inputs as cases, each with the reference's answer if it has one, and panics.
    pub fn fail(&self, problem: Problem, inputs: &[&[u8]], why: String) -> ! {
        let folder = scratch(&format!("failures/{}", self.test));
        for (number, input) in inputs.iter().enumerate() {
            let name = format!("{}-{}-{}", self.test, self.seed, number);
            Case::save(&folder, problem, &name, input).unwrap();
        }
        panic!("seed {}: {}\nsaved under {}", self.seed, why, folder.display());
    }
}
