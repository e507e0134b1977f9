//! The line that is named when a whole solution crashes, built and judged as the manual says.

use super::advice::{assert_ends_with, lacks_sanitizers, readme_commands};
use super::java::{lacks_java, write_wrapper};
use super::project::{assert_run, Project};
use crate::process::Outcome;
use crate::support::{assert_says, lacks, root, run};
use std::fs;

/// A file from src/tests/slips, built in a project of its own.
struct Solution {
    project: Project,
    file: &'static str,
}

impl Solution {
    /// No program meets this project's time limit, so the judging command has to raise it.
    fn build(name: &str, file: &'static str, command: &str) -> Solution {
        let project = Project::with_seconds(name, "0.0001");
        project.case("jelly/a", include_str!("../../../inputs/jelly/example.in"), "6\n");
        fs::copy(root().join("src/tests/slips").join(file), project.folder.join(file)).unwrap();
        assert_says(&run(&mut project.shell(command)), 0, &[]);
        Solution { project, file }
    }

    /// The numbers of the lines that can be made to crash.
    fn slips(&self) -> Vec<usize> {
        let source = self.project.read(self.file);
        let slips = source.lines().zip(1..).filter(|(line, _)| line.contains(" + slip("));
        let numbers: Vec<usize> = slips.map(|(_, number)| number).collect();
        assert!(!numbers.is_empty());
        numbers
    }

    /// Makes it crash on a line, and sees that the last screen names that line.
    fn crash_at(&self, line: usize, judge: &str) -> Outcome {
        let mut shell = self.project.shell(judge);
        let outcome = run(shell.env("SLIP_AT", line.to_string()).env_remove("RUST_BACKTRACE"));
        assert_run(&outcome, 0, 1, &[]);
        let row = format!("your line: {}:{}\n", self.file, line);
        assert_ends_with(&outcome, &["RE   jelly/a ", &row]);
        outcome
    }
}

#[test]
fn the_checked_build_tells_like_accesses_apart() {
    if lacks_sanitizers() {
        return;
    }
    let [build, judge] = readme_commands("./checked");
    let solution = Solution::build("g++ slips", "a.cpp", &build);
    for line in solution.slips() {
        solution.crash_at(line, &judge);
    }
}

/// The first slip is a vast allocation, whose trace is found by following frame pointers.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn the_checked_build_under_clang_skips_no_frame_of_a_failed_allocation() {
    let probe = "command -v llvm-symbolizer &&
        echo 'int main() {}' | clang++ -x c++ -std=c++20 -fsanitize=address - -o /dev/null";
    if lacks(probe, "the checked build under clang++, with its sanitizers and llvm-symbolizer") {
        return;
    }
    let [build, judge] = readme_commands("./checked");
    let solution = Solution::build("clang slips", "a.cpp", &build.replacen("g++", "clang++", 1));
    solution.crash_at(solution.slips()[0], &judge);
}

/// The first slip overflows within Rust's library, so that only the backtrace has its line.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn the_rust_build_names_the_line_of_an_overflow_or_a_bad_index() {
    let [build, judge] = readme_commands("./traced");
    let solution = Solution::build("rust slips", "mine.rs", &build);
    let causes = ["with overflow", "out of bounds", "out of bounds"];
    let slips = solution.slips();
    assert_eq!(slips.len(), causes.len());
    for (line, cause) in slips.into_iter().zip(causes) {
        assert_ends_with(&solution.crash_at(line, &judge), &[cause]);
    }
}

#[test]
fn java_names_the_line_that_threw_and_not_those_that_threw_again() {
    if lacks_java() {
        return;
    }
    let solution = Solution::build("java slips", "Main.java", "javac Main.java");
    write_wrapper(&solution.project);
    for line in solution.slips() {
        solution.crash_at(line, "./run_all.sh --jelly wrapper --time-limit 600");
    }
}
