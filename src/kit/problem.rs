//! The two problems, behind one face.

use crate::grid::{Grid, Way};
use crate::random::Random;
use crate::recipe::Recipe;
use crate::{cubes, jelly, picture, text};
use std::ffi::OsStr;
use std::path::Path;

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

    pub fn named(name: &OsStr) -> Option<Problem> {
        Problem::BOTH.into_iter().find(|problem| name == problem.name())
    }

    /// The input is always on standard input, and Cubes is also given its path.
    pub fn argument(self, input: &Path) -> Option<&Path> {
        (self == Problem::Cubes).then(|| input)
    }

    /// The problem that an input, or a recipe, belongs to by its first line.
    pub fn of(text: &[u8]) -> Result<Problem, String> {
        let first = text::lines(text)?.next().ok_or("the input is empty")?;
        let shape = first.split_whitespace().next();
        let is_maze_recipe =
            cubes::generate::SHAPES.iter().any(|recipe| recipe.split(' ').next() == shape);
        if first.contains(';') || is_maze_recipe {
            Ok(Problem::Cubes)
        } else {
            Ok(Problem::Jelly)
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

    pub fn answers(self, grids: &[Grid]) -> String {
        grids.iter().map(|grid| self.solve(grid).answer.to_string() + "\n").collect()
    }

    /// The right output, from the reference solver, or why the input is bad.
    pub fn reference(self, input: &[u8]) -> Result<String, String> {
        Ok(self.answers(&self.read(input)?.grids))
    }

    /// The reference's answer, with its route drawn and listed. `number` is the line of the output
    /// that has this answer, and so a maze's number.
    pub fn show(self, grid: &Grid, number: usize) -> String {
        let Way { answer, route } = self.solve(grid);
        let (title, drawing) = match self {
            Problem::Cubes => (format!("maze {}, ", number), picture::maze(grid, &route)),
            Problem::Jelly => (String::new(), picture::jelly(grid, &route)),
        };
        format!("{}answer: {}\n{}{}", title, answer, drawing, picture::points(&route))
    }

    /// Why a correct program may fail on this input, if it may.
    pub fn outside_statement(self, input: &[u8]) -> Result<Option<&'static str>, String> {
        let Reading { grids, warnings } = self.read(input)?;
        let breach = match self {
            Problem::Cubes => cubes::statement::breach(&grids),
            Problem::Jelly => jelly::statement::breach(&grids[0]),
        };
        if let Some(reason) = breach.or_else(|| warnings.first().copied()) {
            return Ok(Some(reason));
        }

        let plain = self.write(&grids);
        if plain == input || plain.strip_suffix(b"\n") == Some(input) {
            Ok(None)
        } else {
            Ok(Some("not plain ASCII, laid out as in the statement"))
        }
    }

    /// The `turn`-th of an endless series of random inputs within the statement, small ones first.
    pub fn random_input(self, turn: usize) -> Vec<Grid> {
        let random = &mut Random::new(turn as u64);
        match self {
            Problem::Cubes => cubes::vary::proper_input(turn, random),
            Problem::Jelly => vec![jelly::vary::proper_input(turn, random)],
        }
    }

    /// The `nth` of the inputs that are a step smaller, if there are so many.
    pub fn smaller(self, grids: &[Grid], nth: usize) -> Option<Vec<Grid>> {
        match self {
            Problem::Cubes => cubes::vary::smaller(grids, nth),
            Problem::Jelly => jelly::vary::smaller(&grids[0], nth).map(|jelly| vec![jelly]),
        }
    }

    /// The input that a recipe stands for. An error ends with the shapes that there are.
    pub fn generate(self, recipe: &str) -> Result<Vec<u8>, String> {
        match self.grids_of(recipe) {
            Ok(grids) => Ok(self.write(&grids)),
            Err(why) => Err(format!("{}\nshapes: {}", why, self.shapes())),
        }
    }

    fn grids_of(self, recipe: &str) -> Result<Vec<Grid>, String> {
        let recipe = Recipe::parse(recipe)?;
        match self {
            Problem::Cubes => cubes::generate::from_recipe(&recipe),
            Problem::Jelly => Ok(vec![jelly::generate::from_recipe(&recipe)?]),
        }
    }

    fn shapes(self) -> String {
        match self {
            Problem::Cubes => cubes::generate::SHAPES.join("\n        "),
            Problem::Jelly => jelly::generate::all_shapes().join(", ") + jelly::generate::VALUES,
        }
    }
}
