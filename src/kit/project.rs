//! Finds the project when a command runs, since its folder may have moved since it was compiled.

use crate::tool::Fallible;
use std::env;
use std::path::PathBuf;

/// The folder that Cargo names, or else the one that holds this program or the user.
pub fn root() -> Fallible<PathBuf> {
    let named = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let starts = [named, env::current_exe().ok(), env::current_dir().ok()];
    let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
    let root = folders.find(|folder| folder.join("src/kit/project.rs").is_file());
    Ok(root.ok_or("cannot find the project: run this in its folder")?.to_path_buf())
}
