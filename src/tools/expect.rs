//! Writes the expected file of each case named, from the reference solver.

use kit::case::Case;
use kit::tool::{self, Fallible, Fault};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const USAGE: &str = "usage: cargo run --example expect inputs/PROBLEM/NAME.{in,gen}...

Writes the reference solver's answer to expected/PROBLEM/NAME.out, or nothing if the input is bad.";

fn main() {
    tool::main(USAGE, &[], expect)
}

fn expect(paths: &[OsString]) -> Result<i32, Fault> {
    if paths.is_empty() {
        return Err(Fault::Usage);
    }
    for path in paths.iter().map(Path::new) {
        let written =
            write_expected(path).map_err(|fault| format!("{}: {}", path.display(), fault))?;
        tool::report(format!("wrote {}\n", written.display()))?;
    }
    Ok(0)
}

/// Returns the path of the file that it writes.
fn write_expected(input: &Path) -> Fallible<PathBuf> {
    let case = Case::at(input)?;
    case.write_expected()?;
    Ok(case.expected)
}
