//! The settings that stand both in the script and in the kit.

use kit::runner::{MEMORY_LIMIT_KB, STDERR_LIMIT_BYTES, TIME_LIMIT};
use kit::workshop::RUSTC_FLAGS;

#[test]
fn the_kit_has_the_limits_and_the_compiler_flags_of_the_script() {
    for setting in [
        format!("TIME_LIMIT={}", TIME_LIMIT.as_secs_f64()),
        format!("MEMORY_LIMIT_KB={}", MEMORY_LIMIT_KB),
        format!("STDERR_LIMIT_BYTES={}", STDERR_LIMIT_BYTES),
        format!("RUSTC_FLAGS=({})", RUSTC_FLAGS.join(" ")),
    ] {
        let mut script = include_str!("../../../run_all.sh").lines();
        assert!(script.any(|line| line == setting), "{}", setting);
    }
}
