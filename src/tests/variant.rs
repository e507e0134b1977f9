//! The variant's input rules. Its search is tested beside the solution's.

use crate::input::{forms_for_both, trickle, JELLY};
use crate::process::Outcome;
use crate::support::{answer, assert_refused, example, solve_in_bricks};
use kit::grid::Grid;
use kit::problem::Problem::Jelly;

/// The forms that the solution takes, but for those with no-break spaces.
fn forms(clean: &str) -> Vec<String> {
    let mut forms = forms_for_both(clean);
    forms.retain(|form| !form.contains('\u{a0}'));
    forms.push(clean.replace(' ', " \t  "));
    forms
}

#[test]
fn every_form_of_a_file_gives_the_same_answer_however_it_arrives() {
    let z_long = JELLY.replace("4 3 3", "3 3 4");
    for (clean, wanted) in [(JELLY, "3\n"), (&z_long, "3\n"), ("1 1 1\nJ\n", "0\n")] {
        for form in forms(clean) {
            assert_eq!(solve_in_bricks(form.as_bytes()), answer(wanted), "{:?}", form);
            let trickled = trickle(&mut example("jelly_bricks"), form.as_bytes());
            assert_eq!(trickled, answer(wanted), "{:?}", form);
        }
    }
}

/// Several times the size of the reader's buffer, with the widest and the most rows.
#[test]
fn every_form_of_a_long_file_gives_the_same_answer() {
    let jelly = Grid::jelly([150, 150, 12], [146, 147, 6], |_| b'2');
    for form in forms(&String::from_utf8(Jelly.write(&[jelly])).unwrap()) {
        assert_eq!(solve_in_bricks(form.as_bytes()), answer("4\n"));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_in_every_form() {
    for (from, to, words) in [
        (JELLY, "", "the input is empty"),
        ("4 3 3", "Sample\n4 3 3", "Sample\""),
        ("4 3 3", "4 3", "expected X Y Z"),
        ("4 3 3", "4 3 3 3", "expected X Y Z"),
        ("4 3 3", "4 0 3", "each from 1 to 150"),
        ("4 3 3", "151 3 3", "each from 1 to 150"),
        ("4 3 3", "4 151 3", "each from 1 to 150"),
        ("4 3 3", "4 3 151", "each from 1 to 150"),
        ("4 3 3", "3 4 3", "expected a row of 3 blocks, found 4"),
        ("9929", "9909", "a row has '0', not just digits from 1 to 9 and one J"),
        ("9929", "99:9", "a row has ':'"),
        ("9J19", "9j19", "a row has 'j'"),
        ("9J19", "9J1x", "a row has 'x'"),
        ("9J19", "9J19x", "a row has 'x'"),
        ("9929", "9\t929", "a row has '\\t'"),
        ("9929", "9\t29", "a row has '\\t'"),
        ("9929", "99\r29", "a row has '\\r'"),
        ("9929\n", "9929\r", "a row has '\\r'"),
        ("9929", "99J9", "more than one J"),
        ("9J19", "9JJ9", "more than one J"),
        ("9J19", "9119", "there is no J"),
        ("9J19", "9J1", "expected a row of 4 blocks, found 3"),
        ("9J19", "9J199", "expected a row of 4 blocks, found 5"),
        // The blocks are all there, but not in their rows.
        ("9J19\n9999", "9J1\n99999", "expected a row of 4 blocks"),
        ("9J19\n9999", "9J19 9999", "a row has ' '"),
        ("9J19", "9J\n9", "expected a row of 4 blocks"),
        ("29\n9999", "29\n99999", "expected a row of 4 blocks, found 5"),
        ("29\n9999", "29\n9", "expected a row of 4 blocks, found 1"),
        ("9929\n", "", "too few rows"),
        (JELLY, "3 1 1\n", "too few rows"),
        // Two short rows, which with a line end take up no more than one row should.
        (JELLY, "7 2 1\n1J\n23\n", "expected a row of 7 blocks, found 2"),
        (JELLY, "5 3 1\n1J111\n11\n23\n", "expected a row of 5 blocks, found 2"),
    ] {
        for form in forms(&JELLY.replace(from, to)) {
            let outcome = solve_in_bricks(form.as_bytes());
            assert_refused(&outcome, words);
            assert_eq!(outcome.stdout, "", "{:?}", form);
        }
    }
}

#[test]
fn text_after_the_last_row_is_only_warned_of_in_every_form() {
    let stderr = "warning: ignored text after the last row\n".to_string();
    let warned = Outcome { stderr, ..answer("3\n") };
    for stray in ["3\n", "9999\n", "\u{1a}", "the\rend\n"] {
        for form in forms(&(JELLY.to_string() + stray)) {
            assert_eq!(solve_in_bricks(form.as_bytes()), warned, "{:?}", form);
        }
    }
}

#[test]
fn what_an_editor_hides_is_named() {
    for (input, words) in [
        (&b"3 1 1\n1 J 1\n"[..], "a row has ' '"),
        (b"3 1 1\n1J1\xc2\xa0\n", r"a row has '\u{a0}'"),
        (b"3\xc2\xa01 1\n1J1\n", r#"found "3\u{a0}1 1""#),
        (b"1 1 1\rJ\r", r#"found "1 1 1\rJ""#),
        (b"\xff\xfe1\0 \x001\0 \x001\0\n\0J\0", "UTF-16"),
        (b"\xfe\xff\x001\0 \x001\0 \x001\0\n\0J", "UTF-16"),
    ] {
        assert_refused(&solve_in_bricks(input), words);
    }
}
