//! The benchmark's table, on fixed times.

#[path = "../bench/table.rs"]
mod benchmark;

use benchmark::{table, Row};
use std::time::Duration;

/// Each entrant's runs, in milliseconds.
fn row(name: &str, runs: &[&[u64]]) -> Row {
    let durations = |runs: &&[u64]| runs.iter().copied().map(Duration::from_millis).collect();
    Row::new(name, &runs.iter().map(durations).collect::<Vec<_>>())
}

#[test]
fn the_fastest_run_counts_a_ratio_is_what_its_head_says_and_the_mean_is_geometric() {
    let rows = [row("small", &[&[1], &[5, 2, 3], &[6]]), row("large", &[&[1], &[8], &[96]])];
    let expected = "\
| Jelly          |  floor |   ours |   heap | ours ÷ floor | heap ÷ ours |
| ---            |    --: |    --: |    --: |          --: |         --: |
| small          |   1.00 |   2.00 |   6.00 |         2.00 |        3.00 |
| large          |   1.00 |   8.00 |  96.00 |         8.00 |       12.00 |
| geometric mean |   1.00 |   4.00 |  24.00 |         4.00 |        6.00 |
";
    assert_eq!(table("Jelly", &["floor", "ours", "heap"], 1, &rows), expected);
}

#[test]
fn an_entrant_that_sits_out_an_input_has_no_ratio_there_and_no_mean() {
    let rows = [row("solved", &[&[2], &[1]]), row("unsolved", &[&[8], &[]])];
    let expected = "\
| Jelly          |   ours | bricks | bricks ÷ ours |
| ---            |    --: |    --: |           --: |
| solved         |   2.00 |   1.00 |          0.50 |
| unsolved       |   8.00 |      - |             - |
| geometric mean |   4.00 |      - |             - |
";
    assert_eq!(table("Jelly", &["ours", "bricks"], 0, &rows), expected);
}
