//! The two problems, behind one face.

use crate::grid::{Grid, Way};
use crate::recipe::Recipe;
use crate::{cubes, jelly};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Cubes,
    Jelly,
}

/// What an input holds.
pub struct Reading {
    /// Any number of mazes, or one jelly.
    pub grids: Vec<Grid>,
    pub warnings: Vec<&'static str>,
}

impl Problem {
    pub const BOTH: [Problem; 2] = [Problem::Cubes, Problem::Jelly];

    /// The name of its program, and of its folders of cases.
    pub fn name(self) -> &'static str {
        match self {
            Problem::Cubes => "cubes",
            Problem::Jelly => "jelly",
        }
    }

    /// Accepts whatever the solution accepts.
    pub fn read(self, input: &[u8]) -> Result<Reading, String> {
        let mut warnings = Vec::new();
        let grids = match self {
            Problem::Cubes => cubes::format::read(input)?,
            Problem::Jelly => vec![jelly::format::read(input, &mut warnings)?],
        };
        Ok(Reading { grids, warnings })
    }

    /// The input as a judge would send it.
    pub fn write(self, grids: &[Grid]) -> Vec<u8> {
        let write = match self {
            Problem::Cubes => cubes::format::write,
            Problem::Jelly => jelly::format::write,
        };
        grids.iter().map(write).collect::<Vec<_>>().concat()
    }

    pub fn solve(self, grid: &Grid) -> Way {
        match self {
            Problem::Cubes => cubes::solve::shortest_way(grid),
            Problem::Jelly => jelly::solve::cheapest_way(grid),
        }
    }

    /// The right output, from the reference solver, or why the input is bad.
    pub fn reference(self, input: &[u8]) -> Result<String, String> {
        let grids = self.read(input)?.grids;
        Ok(grids.iter().map(|grid| self.solve(grid).answer.to_string() + "\n").collect())
    }

    /// The input that a recipe stands for. An error ends with the shapes that there are.
    pub fn generate(self, recipe: &str) -> Result<Vec<u8>, String> {
        let grids = Recipe::parse(recipe).and_then(|recipe| match self {
            Problem::Cubes => cubes::generate::from_recipe(&recipe),
            Problem::Jelly => jelly::generate::from_recipe(&recipe).map(|jelly| vec![jelly]),
        });
        let shapes = match self {
            Problem::Cubes => cubes::generate::help(),
            Problem::Jelly => jelly::generate::help(),
        };
        grids.map(|grids| self.write(&grids)).map_err(|why| format!("{}\nshapes: {}", why, shapes))
    }
}
