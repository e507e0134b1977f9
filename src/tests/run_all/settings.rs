//! The settings that stand both in the script and in the kit.

use crate::support::root;
use kit::runner::{CAP_FILES, CAP_MEMORY, RAISE_STACK, TIME_LIMIT};
use kit::workshop::RUSTC_FLAGS;
use std::fs;

fn setting(name: &str) -> String {
    let script = fs::read_to_string(root().join("run_all.sh")).unwrap();
    let start = format!("{}=", name);
    script.lines().find_map(|line| line.strip_prefix(&start)).expect(name).to_string()
}

#[test]
fn the_kit_has_the_limits_of_the_script() {
    assert_eq!(TIME_LIMIT.as_secs_f64().to_string(), setting("TIME_LIMIT"));
    assert!(RAISE_STACK.starts_with(&format!("ulimit -S -s {} ", setting("MEMORY_LIMIT_KB"))));
    assert_eq!(CAP_FILES, format!("ulimit -c 0 -f {}", setting("OUTPUT_CAP_KB")));
    assert!(CAP_MEMORY.starts_with(&format!("ulimit -v {} ", setting("MEMORY_CAP_KB"))));
}

#[test]
fn the_kit_has_the_compiler_flags_of_the_script() {
    assert_eq!(format!("({})", RUSTC_FLAGS.join(" ")), setting("RUSTC_FLAGS"));
}
