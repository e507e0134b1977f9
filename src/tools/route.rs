//! Shows why an input has the answer that it has.

use kit::case;
use kit::grid::Grid;
use kit::problem::{Problem, Reading};
use kit::tool::{self, Fallible, Fault};
use std::ffi::OsString;
use std::path::Path;

const USAGE: &str = "usage: cargo run --example route FILE [NUMBER]

FILE is an input of either problem, or a recipe named NAME.gen. Prints the reference solver's
answer, draws its route unless the grid is too large, and lists the route as (x, y, z) points,
counted from 1: x runs along a row, y down the rows, and z through the levels or layers.
NUMBER picks one maze, counted from 1, as the lines of the output are.";

fn main() {
    tool::main(USAGE, &[], route)
}

fn route(arguments: &[OsString]) -> Result<i32, Fault> {
    let (path, number) = match arguments {
        [path] => (Path::new(path), None),
        [path, number] => (Path::new(path), Some(parse_number(number)?)),
        _ => return Err(Fault::Usage),
    };
    let choice = choose(path, number).map_err(|fault| format!("{}: {}", path.display(), fault))?;

    case::announce_if_slow(&choice.grids);
    for (index, grid) in choice.grids.iter().enumerate() {
        if index > 0 {
            tool::print("\n")?;
        }
        tool::print(choice.problem.show(grid, choice.first_number + index))?;
    }
    Ok(0)
}

fn parse_number(word: &OsString) -> Result<usize, Fault> {
    word.to_string_lossy().parse().map_err(|_| Fault::Usage)
}

/// The grids to draw.
struct Choice {
    problem: Problem,
    grids: Vec<Grid>,
    first_number: usize,
}

/// Reads a file, and keeps the grid that has `number`, or else all of them.
fn choose(path: &Path, number: Option<usize>) -> Fallible<Choice> {
    let (problem, input) = case::load(path)?;
    let Reading { mut grids, warnings } = problem.read(&input)?;

    if let Some(number) = number {
        if !(1..=grids.len()).contains(&number) {
            let kind = if problem == Problem::Cubes { "maze" } else { "jelly" };
            let fault = format!("there is no {} {}: the file has {}", kind, number, grids.len());
            return Err(fault.into());
        }
        grids = vec![grids.swap_remove(number - 1)];
    }

    for warning in warnings {
        tool::remark(&format!("warning: {}", warning));
    }
    Ok(Choice { problem, grids, first_number: number.unwrap_or(1) })
}
