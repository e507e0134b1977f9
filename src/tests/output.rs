//! What counts as the same output. The tests of run_all.sh use these tables too.

use kit::output::same_lines;

pub const OUTPUT: &str = "1\n2 3\n";

/// DMOJ's checker accepts each of these.
pub const SAME_OUTPUTS: &[&str] = &[
    "1\r\n2 3\r\r\n",
    "1\r2 3\r",
    "1 \t\n2 3",
    " 1\n\t2 \t 3\n",
    "\n1\n\n \n2 3\n\n \n",
    "\x0c1\n2\x0b3\n",
];

/// An expected file may be like this, but a program's output may not.
pub const ONLY_AS_EXPECTED: &[&str] = &["\u{feff}1\n2 3\n", "1\u{a0} \n2\u{a0}3\n\u{a0}"];

pub const DIFFERENT_OUTPUTS: &[&str] =
    &["1 2 3\n", "1\n2\r3\n", "1\n23\n", "01\n2 3\n", "1\0\n2 3\n", "1\n", "1\n2 3\n0\n"];

#[test]
fn the_kit_compares_outputs_as_the_script_does() {
    for (texts, is_same) in
        [(SAME_OUTPUTS, true), (DIFFERENT_OUTPUTS, false), (ONLY_AS_EXPECTED, false)]
    {
        for text in texts {
            assert_eq!(same_lines(text, OUTPUT), is_same, "{:?}", text);
        }
    }
}
