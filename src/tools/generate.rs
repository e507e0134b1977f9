//! Prints the input that a recipe stands for.

use kit::case::Case;
use kit::tool::{self, Fault};
use std::ffi::OsString;
use std::path::Path;

const USAGE: &str = "usage: cargo run --example generate inputs/PROBLEM/NAME.gen

Prints the input that a recipe stands for.";

fn main() {
    tool::main(USAGE, &[], generate)
}

fn generate(arguments: &[OsString]) -> Result<i32, Fault> {
    let path = match arguments {
        [path] => Path::new(path),
        _ => return Err(Fault::Usage),
    };
    let input = Case::at(path).and_then(|case| case.input());
    tool::print(input.map_err(|fault| format!("{}: {}", path.display(), fault))?)?;
    Ok(0)
}
