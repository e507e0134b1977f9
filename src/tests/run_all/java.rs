//! The wrapper for Java, taken from --help and run.

use super::project::Project;
use crate::support::lacks;

pub fn lacks_java() -> bool {
    lacks("javac -version", "the wrapper for Java, which needs a JDK")
}

/// Saves it as `wrapper`, beside run_all.sh.
pub fn write_wrapper(project: &Project) {
    let help = project.judge(&["--help"]).stdout;
    project.script("wrapper", help.lines().find(|line| line.contains("exec java ")).unwrap());
}
