//! What the tools, the tests and the benchmark share. The solutions use none of it.

pub mod case;
pub mod grid;
mod picture;
pub mod problem;
pub mod process;
pub mod program;
pub mod random;
pub mod recipe;
mod text;
pub mod tool;

pub mod cubes {
    pub mod draw;
    pub mod format;
    pub mod generate;
    pub mod solve;
    pub mod statement;
    pub mod vary;
}

pub mod jelly {
    pub mod draw;
    pub mod format;
    pub mod generate;
    pub mod solve;
    pub mod statement;
    pub mod vary;
}
