//! Recipes: one line that stands for a big input, such as `crust x=150 y=150 z=150 seed=1`.
//!
//! A recipe gives the same bytes for ever. To generate something else, add a shape.

use crate::cubes::Maze;
use crate::jelly::{self, Jelly};
use crate::problem::Problem;
use crate::random::Random;

const MAX_SIDE: u64 = 500;
/// Keeps a slip of the finger from filling the disk.
const MAX_CELLS: u64 = 500_000_000;

/// The input that a recipe stands for. An error ends with the shapes that there are.
pub fn generate(problem: Problem, recipe: &str) -> Result<Vec<u8>, String> {
    let input = Recipe::parse(recipe).and_then(|recipe| match problem {
        Problem::Cubes => cubes_input(&recipe),
        Problem::Jelly => jelly_input(&recipe),
    });
    input.map_err(|fault| format!("{}\n{}", fault, shapes(problem)))
}

fn shapes(problem: Problem) -> String {
    match problem {
        Problem::Cubes => "shapes: judge cases=20 smallest=5 largest=11 seed=1\n        \
                           solvable n=149 seed=1"
            .to_string(),
        Problem::Jelly => format!(
            "shapes: {}\n        each followed by, say, x=150 y=150 z=150 seed=1",
            jelly::SHAPES.map(|(name, _)| name).join(", ")
        ),
    }
}

fn cubes_input(recipe: &Recipe) -> Result<Vec<u8>, String> {
    match recipe.shape {
        "judge" => {
            let [cases, smallest, largest, seed] =
                recipe.values(["cases", "smallest", "largest", "seed"])?;
            let (smallest, largest) = (maze_side(smallest)?, maze_side(largest)?);
            let most = MAX_CELLS / largest.pow(3) as u64;
            if smallest > largest {
                return Err("smallest is above largest".to_string());
            } else if !(1..=most).contains(&cases) {
                return Err(format!("cases must be from 1 to {} at this size", most));
            }
            let mut random = Random::new(seed);
            let maze = |case: u64| {
                let side = 2 * random.between(smallest / 2, largest / 2) + 1;
                // As at the judge, 17 of every 20 have a way through.
                Maze::like_the_judges(side, case % 20 % 7 != 5, &mut random).to_input()
            };
            Ok((0..cases).flat_map(maze).collect())
        }
        "solvable" => {
            let [side, seed] = recipe.values(["n", "seed"])?;
            Ok(Maze::like_the_judges(maze_side(side)?, true, &mut Random::new(seed)).to_input())
        }
        _ => Err(recipe.unknown_shape()),
    }
}

fn maze_side(side: u64) -> Result<usize, String> {
    if side % 2 == 0 || !(5..=MAX_SIDE).contains(&side) {
        return Err(format!("a maze's side must be odd, from 5 to {}, not {}", MAX_SIDE - 1, side));
    }
    Ok(side as usize)
}

fn jelly_input(recipe: &Recipe) -> Result<Vec<u8>, String> {
    let shape = jelly::SHAPES.iter().find(|(name, _)| *name == recipe.shape);
    let &(name, filling) = shape.ok_or_else(|| recipe.unknown_shape())?;
    let [x, y, z, seed] = recipe.values(["x", "y", "z", "seed"])?;
    if [x, y, z].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
        return Err(format!("x, y and z must be from 1 to {}", MAX_SIDE));
    }
    let size = [x, y, z].map(|side| side as usize);
    let start = match name {
        "off-centre" => [size[0] / 5, size[1] * 3 / 5, size[2] / 2],
        _ => size.map(|side| side / 2),
    };
    Ok(Jelly::filled(size, start, filling, &mut Random::new(seed)).to_input())
}

struct Recipe<'a> {
    shape: &'a str,
    values: Vec<(&'a str, u64)>,
}

impl<'a> Recipe<'a> {
    fn parse(text: &'a str) -> Result<Recipe<'a>, String> {
        let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
        let shape = words.next().ok_or("the recipe is empty")?;
        let value = |word: &'a str| {
            let pair = word.split_once('=').and_then(|(name, n)| Some((name, n.parse().ok()?)));
            pair.ok_or_else(|| format!("{:?} is not NAME=NUMBER", word))
        };
        Ok(Recipe { shape, values: words.map(value).collect::<Result<_, _>>()? })
    }

    fn unknown_shape(&self) -> String {
        format!("no shape is called {:?}", self.shape)
    }

    /// The values with these names, each of which must be given once, and no others.
    fn values<const N: usize>(&self, names: [&str; N]) -> Result<[u64; N], String> {
        let found = names.map(|name| self.values.iter().find(|(given, _)| *given == name));
        if self.values.len() != N || found.contains(&None) {
            return Err(format!("give each of these once: {}=", names.join("= ")));
        }
        Ok(found.map(|value| value.map_or(0, |&(_, number)| number)))
    }
}
