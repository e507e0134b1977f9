//! The benchmark's table, on fixed times.

#[path = "../bench/table.rs"]
mod benchmark;

use benchmark::{table, Row};

fn row(name: &str, times: &[Option<f64>]) -> Row {
    Row { name: name.to_string(), times: times.to_vec() }
}

#[test]
fn a_ratio_is_what_its_head_says_and_the_mean_is_geometric() {
    let rows = [
        row("small", &[Some(1.0), Some(2.0), Some(6.0)]),
        row("large", &[Some(1.0), Some(8.0), Some(96.0)]),
    ];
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
    let rows = [row("solved", &[Some(2.0), Some(1.0)]), row("unsolved", &[Some(8.0), None])];
    let expected = "\
| Jelly          |   ours | bricks | bricks ÷ ours |
| ---            |    --: |    --: |           --: |
| solved         |   2.00 |   1.00 |          0.50 |
| unsolved       |   8.00 |      - |             - |
| geometric mean |   4.00 |      - |             - |
";
    assert_eq!(table("Jelly", &["ours", "bricks"], 0, &rows), expected);
}
