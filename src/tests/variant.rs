//! The variant's stricter input rules. Its search is tested beside the solution's.

use crate::support::{answer, assert_refused, solve_in_bricks};

const JELLY: &str = "4 3 3\n9999\n9999\n9999\n9999\n9J19\n9999\n9999\n9929\n9999\n";

#[test]
fn whatever_a_judge_might_send_is_answered() {
    for (clean, wanted) in [(JELLY, "3\n"), ("1 1 1\nJ\n", "0\n")] {
        let bare = clean.trim_end();
        for form in [clean, bare, &format!("{}\n", clean), &clean.replace("4 3 3", "3 3 4")] {
            for form in [form, &form.replace('\n', "\r\n")] {
                assert_eq!(solve_in_bricks(form.as_bytes()), answer(wanted), "{:?}", form);
            }
        }
    }
}

#[test]
fn anything_else_is_refused() {
    let too_wide = format!("151 1 1\nJ{}\n", "1".repeat(150));
    for (input, words) in [
        ("", "expected X Y Z"),
        ("1 1\nJ\n", "expected X Y Z"),
        ("1 0 1\nJ\n", "each from 1 to 150"),
        ("1 151 1\nJ\n", "each from 1 to 150"),
        (&too_wide, "each from 1 to 150"),
        ("1 3 1\nJ11\n", "a row that is X or Z long"),
        (&format!("\u{feff}{}", JELLY), "expected X Y Z"),
        (&JELLY.replace("9929", "9909"), "digits from 1 to 9"),
        (&JELLY.replace("9929", "99:9"), "digits from 1 to 9"),
        (&JELLY.replace("9929", "99J9"), "one J"),
        (&JELLY.replace("9J19", "9JJ9"), "one J"),
        (&JELLY.replace("9J19", "9119"), "there is no J"),
        (&JELLY.replace("9J19\n", "9J199"), "the rows differ"),
        (&JELLY.replace('\n', "\r\n").replace("9J19\r", "9J199"), "the rows differ"),
        (&JELLY.replace('\n', "\r\n").replace("9J19\r\n", "9J19\r9"), "the rows differ"),
        (&JELLY.replace("9929\n", ""), "all the rows"),
        (&format!("{}3\n", JELLY), "text after the last row"),
    ] {
        let outcome = solve_in_bricks(input.as_bytes());
        assert_refused(&outcome, words);
        assert_eq!(outcome.stdout, "", "{:?}", input);
    }
}
