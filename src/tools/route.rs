//! Shows why an input has the answer that it has.

use kit::case;
use kit::problem::{Problem, Reading};
use kit::tool::{self, Fallible};
use std::error::Error;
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

fn route(arguments: &[OsString]) -> Fallible<i32> {
    let (path, number) = match arguments {
        [path] => (Path::new(path), None),
        [path, number] => {
            (Path::new(path), number.to_string_lossy().parse().map(Some).or(Err(USAGE))?)
        }
        _ => return Err(USAGE.into()),
    };
    let locate = |fault: Box<dyn Error>| format!("{}: {}", path.display(), fault);
    let (problem, input) = case::load(path).map_err(locate)?;
    let Reading { grids, warnings } = problem.read(&input).map_err(|fault| locate(fault.into()))?;
    let (first, last) = number.map_or((1, grids.len()), |number| (number, number));
    if first == 0 || last > grids.len() {
        let kind = if problem == Problem::Cubes { "maze" } else { "jelly" };
        let fault = format!("there is no {} {}: the file has {}", kind, first, grids.len());
        return Err(locate(fault.into()).into());
    }
    for warning in warnings {
        tool::remark(&format!("warning: {}", warning));
    }
    case::announce_if_slow(&grids[first - 1..last]);
    for number in first..=last {
        if number > first {
            tool::print("\n")?;
        }
        tool::print(problem.show(&grids[number - 1], number))?;
    }
    Ok(0)
}
