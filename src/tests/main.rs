//! Every test. The solutions are tested as built programs, never from inside.
//!
//! The random tests are seeded, and save a failure as a case under target/tmp/failures/. A test
//! that lacks a tool, such as g++, says `NOT TESTED`.

mod bounds;
mod cases;
mod damage;
mod input;
mod ladder;
#[cfg(target_os = "linux")]
mod limits;
mod mazes;
mod output;
mod pasted;
mod process;
mod recipes;
mod route;
mod searches;
mod start_marks;
mod stress;
mod support;
mod table;
#[cfg(target_os = "linux")]
mod tools;
mod variant;
mod wrong_programs;

mod run_all {
    mod advice;
    mod attempts;
    mod cases;
    mod compiling;
    mod early_end;
    mod helpers;
    mod java;
    mod last_screen;
    mod logs;
    pub mod memory;
    mod own_line;
    pub mod project;
    mod report;
    mod settings;
    mod signals;
    mod slips;
    mod threads;
    mod tools;
    mod verdicts;
}
