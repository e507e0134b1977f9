//! Writes the expected file of each case named, from the reference solver.

use kit::case::Case;
use kit::output;
use kit::tool::{self, Fallible, Fault};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

const USAGE: &str = "usage: cargo run --example expect inputs/PROBLEM/NAME.{in,gen}...

Writes the reference solver's answer to expected/PROBLEM/NAME.out, or nothing if the input is bad.
If that file holds another answer, it is kept as NAME.out.1.bak, or with the first free number.";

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
    let answer = case.solve()?;
    keep_another_answer(&case.expected, &answer)?;
    case.write_expected(&answer)?;
    Ok(case.expected)
}

/// Moves an expected file aside if it differs from `answer`. It may be the judge's own.
fn keep_another_answer(expected: &Path, answer: &str) -> Fallible<()> {
    if !expected.is_file() {
        return Ok(());
    }
    let fault = |error: io::Error| format!("cannot keep {}: {}", expected.display(), error);
    let old = fs::read(expected).map_err(fault)?;
    if output::same_lines(&output::plain(&String::from_utf8_lossy(&old)), answer) {
        return Ok(());
    }

    let backup = free_backup_path(expected);
    fs::rename(expected, &backup).map_err(fault)?;
    tool::remark(&format!("the old answer differs, and is kept as {}", backup.display()));
    Ok(())
}

fn free_backup_path(expected: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let path = expected.with_extension(format!("out.{}.bak", number));
        if path.symlink_metadata().is_err() {
            return path;
        }
        number += 1;
    }
}
