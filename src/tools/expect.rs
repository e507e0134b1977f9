//! Writes the expected file of each case named, from the reference solver.

use kit::case::Case;
use std::path::PathBuf;
use std::process::exit;

fn main() {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if paths.is_empty() || paths.iter().any(|path| path.to_string_lossy().starts_with('-')) {
        eprintln!("usage: cargo run --example expect inputs/PROBLEM/NAME.{{in,gen}}...");
        exit(2);
    }
    for path in paths {
        match Case::at(&path).and_then(|case| case.write_expected().map(|()| case.expected)) {
            Ok(written) => println!("wrote {}", written.display()),
            Err(fault) => {
                eprintln!("{}: {}", path.display(), fault);
                exit(1);
            }
        }
    }
}
