//! What the tools, the tests and the benchmark share. The solutions use none of it.

pub mod case;
pub mod grid;
pub mod problem;
pub mod process;
pub mod random;
pub mod recipe;
mod text;

pub mod cubes {
    pub mod format;
    pub mod generate;
    pub mod solve;
    pub mod vary;
}

pub mod jelly {
    pub mod format;
    pub mod generate;
    pub mod solve;
    pub mod vary;
}
