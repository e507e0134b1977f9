//! What the tools, the tests and the benchmark share. The solutions use none of it.

pub mod case;
pub mod grid;
pub mod inquiry;
pub mod judge;
pub mod output;
mod picture;
pub mod problem;
pub mod project;
pub mod random;
pub mod recipe;
pub mod runner;
pub mod shrink;
mod text;
pub mod tool;
pub mod workshop;

pub mod cubes {
    pub mod format;
    pub mod generate;
    pub mod solve;
    pub mod statement;
    pub mod vary;
}

pub mod jelly {
    pub mod extremes;
    pub mod format;
    pub mod generate;
    pub mod solve;
    pub mod statement;
    pub mod vary;
}
