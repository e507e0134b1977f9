//! Prints the input that a recipe stands for.

use kit::case::Case;
use kit::tool::{self, Fault};
use std::ffi::OsString;
use std::path::Path;

const USAGE: &str = "usage: cargo run --example generate inputs/PROBLEM/NAME.gen

Prints the input that a recipe stands for. A recipe is one line, and gives the same bytes on every
machine and in every release.

A recipe for Jelly is a shape, three sides and a seed: crust x=150 y=90 z=120 seed=7

  What a judge might send:
    random        any densities
    two-tone      ones and nines
    dense         sevens, eights and nines
    nines, ones   one density
    off-centre    random, with Julie nearer to a side
    crust         ones inside a hard crust
    soft-core     low densities inside a hard crust
  Made to defeat our shortcuts:
    specks        nines, with a few ones
    dense-specks  dense, with a few ones
    single-one    nines, with a single one
    checkered     ones and nines in turn
    rough-core    uneven densities inside a hard crust
    tunnels       narrow, winding tunnels of ones
    lattice       nines, with lines of ones
    sponge        free blocks, of density 0, that just join up
  Made to catch a bound that is too low:
    coil          the most moves and turns
    onion         the most blocks eaten
    hedgehog      the fullest queue
    corner        the greatest coordinates for Julie
    shaft         a way that leads far along one axis
    stairs        a way that leads far along all three
    elbow         a way from near a side through the centre

A recipe for Cubes is like one of these. A maze's side must be odd.

    judge cases=20 smallest=5 largest=11 seed=1   like CodeEval's: 17 in 20 have a way out
    solvable n=149 seed=1                         one maze that has a way out
    open n=149                                    nothing but holes
    halls cases=20 n=11                           no inner walls, and every hole that is allowed";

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
