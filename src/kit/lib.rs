//! What the tools, the tests and the benchmark share. The solutions use none of it.

pub mod cubes;
pub mod jelly;
pub mod problem;
pub mod process;
pub mod random;
pub mod recipe;
pub mod reference;
