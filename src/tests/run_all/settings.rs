//! The settings that stand in the script and somewhere else too.

use kit::runner::{MEMORY_LIMIT_KB, STDERR_LIMIT_BYTES, TIME_LIMIT};
use kit::workshop::RUSTC_FLAGS;

/// The value in the script's line `NAME=VALUE`.
fn in_the_script(name: &str) -> &str {
    let mut lines = include_str!("../../../run_all.sh").lines();
    lines.find_map(|line| line.strip_prefix(name)?.strip_prefix('=')).expect(name)
}

#[test]
fn the_kit_has_the_limits_and_the_compiler_flags_of_the_script() {
    assert_eq!(in_the_script("TIME_LIMIT").parse(), Ok(TIME_LIMIT.as_secs_f64()));
    assert_eq!(in_the_script("MEMORY_LIMIT_KB").parse(), Ok(MEMORY_LIMIT_KB));
    let stderr_limit_mib: usize = in_the_script("STDERR_LIMIT_MIB").parse().unwrap();
    assert_eq!(stderr_limit_mib * 1024 * 1024, STDERR_LIMIT_BYTES);
    assert_eq!(in_the_script("RUSTC_FLAGS"), format!("({})", RUSTC_FLAGS.join(" ")));
}

#[test]
fn the_meter_has_the_limits_and_the_caps_of_the_script() {
    for name in ["MEMORY_LIMIT_KB", "OUTPUT_CAP_MB", "MEMORY_CAP_GB"] {
        let constant = format!("const {}: u64 = {};", name, in_the_script(name));
        assert!(include_str!("../../meter.rs").contains(&constant), "{}", constant);
    }
}

#[test]
fn the_readme_and_the_benchmarks_help_give_the_limits_of_the_script() {
    let limit = format!("at most {} MB", MEMORY_LIMIT_KB / 1024);
    assert!(include_str!("../../../README.md").contains(&limit), "{}", limit);
    let cap = format!("within {} GB", in_the_script("MEMORY_CAP_GB"));
    assert!(include_str!("../../bench/main.rs").contains(&cap), "{}", cap);
}
