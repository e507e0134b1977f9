//! Prints the input that a recipe stands for.

use kit::case::Case;
use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::exit;

fn main() {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if paths.len() != 1 || paths[0].to_string_lossy().starts_with('-') {
        eprintln!("usage: cargo run --example generate inputs/PROBLEM/NAME.gen");
        exit(2);
    }
    if let Err(fault) = print_input(&paths[0]) {
        eprintln!("{}: {}", paths[0].display(), fault);
        exit(1);
    }
}

fn print_input(path: &Path) -> Result<(), Box<dyn Error>> {
    match io::stdout().write_all(&Case::at(path)?.input()?) {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
