//! Writes the expected file of each case named, from the reference solver.

use kit::case::Case;
use kit::tool::{self, Fallible};
use std::ffi::OsString;
use std::path::Path;

const USAGE: &str = "usage: cargo run --example expect inputs/PROBLEM/NAME.{in,gen}...

Writes the reference solver's answer to expected/PROBLEM/NAME.out, or nothing if the input is bad.";

fn main() {
    tool::main(USAGE, &[], expect)
}

fn expect(paths: &[OsString]) -> Fallible<i32> {
    if paths.is_empty() {
        return Err(USAGE.into());
    }
    for path in paths.iter().map(Path::new) {
        let written = Case::at(path).and_then(|case| case.write_expected().map(|()| case.expected));
        let written = written.map_err(|fault| format!("{}: {}", path.display(), fault))?;
        tool::report(format!("wrote {}\n", written.display()))?;
    }
    Ok(0)
}
