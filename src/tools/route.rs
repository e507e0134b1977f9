//! Shows why an input has the answer that it has.

use kit::case;
use kit::problem::Problem;
use kit::tool::{self, Fallible, Stop};
use std::error::Error;
use std::ffi::OsString;
use std::path::Path;

const USAGE: &str = "usage: cargo run --example route FILE

FILE is an input of either problem, or a recipe named NAME.gen. Prints the reference solver's
answer, draws its route unless the grid is too large, and lists the route as (x, y, z) points,
counted from 1: x runs along a row, y down the rows, and z through the levels or layers.";

fn main() {
    tool::main(USAGE, &[], route)
}

fn route(arguments: &[OsString]) -> Fallible<i32> {
    let path = match arguments {
        [path] => Path::new(path),
        _ => return Err(Stop::WrongArguments.into()),
    };
    let locate = |fault: Box<dyn Error>| format!("{}: {}", path.display(), fault);
    let (problem, input) = case::load(path).map_err(locate)?;
    let reading = problem.read(&input).map_err(|fault| locate(fault.into()))?;
    for warning in reading.warnings {
        tool::remark(&format!("warning: {}", warning));
    }
    for (index, grid) in reading.grids.iter().enumerate() {
        let title = match problem {
            Problem::Cubes => format!("{}maze {}, ", if index > 0 { "\n" } else { "" }, index + 1),
            Problem::Jelly => String::new(),
        };
        tool::print(title + &problem.show(grid))?;
    }
    Ok(0)
}
