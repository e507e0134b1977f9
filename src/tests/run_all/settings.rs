//! The settings that stand both in the script and in the kit or the meter.

use crate::support::root;
use kit::runner::{CAP_FILES, CAP_MEMORY, MEMORY_LIMIT_KB, RAISE_STACK, TIME_LIMIT};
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
    assert_eq!(MEMORY_LIMIT_KB.to_string(), setting("MEMORY_LIMIT_KB"));
    assert!(RAISE_STACK.starts_with(&format!("ulimit -S -s {} ", setting("MEMORY_LIMIT_KB"))));
    assert_eq!(CAP_FILES, format!("ulimit -c 0 -f {}", setting("OUTPUT_CAP_KB")));
    assert!(CAP_MEMORY.starts_with(&format!("ulimit -v {} ", setting("MEMORY_CAP_KB"))));
}

#[test]
fn the_kit_has_the_compiler_flags_of_the_script() {
    assert_eq!(format!("({})", RUSTC_FLAGS.join(" ")), setting("RUSTC_FLAGS"));
}

#[test]
fn the_meter_has_the_cap_of_the_script() {
    let line = format!("const CAP_KB: u64 = {};", setting("MEMORY_CAP_KB"));
    assert!(include_str!("../../meter.rs").contains(&line));
}
