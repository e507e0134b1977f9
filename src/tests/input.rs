//! The input rules: what is accepted, and what is refused in which words.

use crate::process::{finish, Outcome};
use crate::support::{
    answer, assert_refused, binary, command, is_answer, run, scratch, solve, write,
};
use kit::grid::Grid;
use kit::problem::Problem::{self, Cubes, Jelly};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

/// The last two mazes begin and end with a cell that is a space.
pub const MAZES: &str = "3;* ** ********o********o** *\n1; \n2; * ***o \n";
pub const MAZE_ANSWERS: &str = "5\n1\n2\n";
pub const JELLY: &str = "4 3 3\n9999\n9999\n9999\n9999\n9J19\n9999\n9999\n9929\n9999\n";
pub const JELLY_ANSWER: &str = "3\n";

/// The outcome when the input arrives a byte at a time.
pub fn trickle(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    for byte in input {
        thread::sleep(Duration::from_micros(100));
        let _ = stdin.write_all(&[*byte]); // It may have refused and left already.
    }
    drop(stdin);
    finish(child)
}

/// The outcome, which must be the same for a file argument, a redirect and a trickling pipe.
fn deliver(problem: Problem, input: &[u8], folder: &Path) -> Outcome {
    let path = folder.join("input");
    write(&path, input);
    let named = run(command(binary(problem)).arg(&path));
    assert_eq!(run(command(binary(problem)).stdin(File::open(&path).unwrap())), named);
    assert_eq!(trickle(&mut command(binary(problem)), input), named);
    named
}

pub fn forms_for_both(clean: &str) -> Vec<String> {
    vec![
        clean.to_string(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r\r\n"),
        clean.replacen('\n', "\r\n", 2).replacen('\n', "\r\n", 1),
        clean.trim_end_matches('\n').to_string(),
        format!("\u{feff}{}", clean),
        format!("\u{feff}\r\n{}", clean),
        format!("\u{feff} \t{}", clean),
        format!("\n\n{}\n\n", clean.replace('\n', "\n\n")),
        format!(" \t\r\n{} ", clean.replace('\n', "\n \t \n")),
        clean.replace('\n', " \t \r\n"),
        clean.replace('\n', "\t\n"),
        format!("\t {}", clean.replace('\n', "\n  \t")),
        clean.replace(' ', "\u{a0}"),
        clean.replacen(' ', "\u{a0}", 2).replace('\n', "\u{a0}\r\n\u{a0}\n\u{a0} "),
    ]
}

#[test]
fn every_form_of_a_maze_file_gives_the_same_answers() {
    let folder = scratch("maze-forms");
    for form in forms_for_both(MAZES).into_iter().chain([MAZES.replace('o', "O")]) {
        assert_eq!(deliver(Cubes, form.as_bytes(), &folder), answer(MAZE_ANSWERS), "{:?}", form);
        assert_eq!(Cubes.reference(form.as_bytes()).unwrap(), MAZE_ANSWERS, "{:?}", form);
    }
    for empty in ["", "\n \r\n", "\u{feff}"] {
        assert_eq!(deliver(Cubes, empty.as_bytes(), &folder), answer(""));
    }
}

#[test]
fn every_form_of_a_jelly_file_gives_the_same_answer() {
    let folder = scratch("jelly-forms");
    let own = [
        JELLY.replace('J', "j"),
        JELLY.replace(' ', "\t"),
        JELLY.replace(' ', "  \t "),
        JELLY.replace('9', "9 "),
        JELLY.replace('9', "9\u{a0}"),
        JELLY.replace('9', "\t9").replace('J', " J  "),
        JELLY.replace("J1", "J0").replace("9929", "9939"),
    ];
    for form in forms_for_both(JELLY).into_iter().chain(own) {
        assert_eq!(deliver(Jelly, form.as_bytes(), &folder), answer(JELLY_ANSWER), "{:?}", form);
        assert_eq!(Jelly.reference(form.as_bytes()).unwrap(), JELLY_ANSWER, "{:?}", form);
    }
}

/// Three times the size of the reader's buffer, so that some rows straddle its end.
#[test]
fn a_long_jelly_file_keeps_its_answer_and_its_line_numbers() {
    let digit = |at: [usize; 3]| if at == [29, 30, 30] { b'J' } else { b'2' };
    let clean = String::from_utf8(Jelly.write(&[Grid::from_fn([59, 60, 60], digit)])).unwrap();
    for form in forms_for_both(&clean) {
        assert_eq!(solve(Jelly, form.as_bytes()), answer("58\n"));
        let (before, after) = form.rsplit_once('2').unwrap();
        let words = format!("line {}: block 59 is", before.lines().count());
        assert_refused(&solve(Jelly, format!("{}:{}", before, after).as_bytes()), &words);
    }
}

const REFUSALS: &[(Problem, &[u8], &str)] = &[
    (Cubes, b"\xff\xfe1\0;\0 \0\n\0", "line 1: UTF-16"),
    (Cubes, b"\xfe\xff\x001\0;\0 \0\n", "line 1: UTF-16"),
    (Cubes, b"2;***x****", r#"line 1: cell 4 is "x""#),
    (Cubes, b"2;*\r******", r#"line 1: cell 2 is "\r""#),
    (Cubes, b"2;*\t******", r#"line 1: cell 2 is "\t""#),
    (Cubes, b"1; \r1; \r", r#"line 1: cell 2 is "\r""#),
    (Cubes, b"\n\n2;\xc2\xa0\xc2\xa1", r#"line 3: cell 2 is "\xc2""#),
    (Cubes, b"2;\xc2\xa0\xa0", r#"line 1: cell 2 is "\xa0""#),
    (Cubes, b"\n\xef\xbb\xbf1; ", r#"line 2: expected a size and a semicolon, found "\xef"#),
    (
        Cubes,
        b"Input sample:\n1; ",
        r#"line 1: expected a size and a semicolon, found "Input sample:""#,
    ),
    (Cubes, b"2********", "line 1: expected a size and a semicolon"),
    (Cubes, b"2", "line 1: expected a size and a semicolon"),
    (Cubes, b";*", "line 1: expected a size and a semicolon"),
    (Cubes, b"-1;*", "line 1: expected a size and a semicolon"),
    (Cubes, b"0;", r#"line 1: a size must be from 1 to 500, not "0""#),
    (Cubes, b"501;*", r#"line 1: a size must be from 1 to 500, not "501""#),
    (Cubes, b"18446744073709551617;*", "line 1: a size must be from 1 to 500"),
    (Cubes, b"2;********* \t", "line 1: expected 8 cells, found 9\n"),
    (Cubes, b"2;********  *", "line 1: expected 8 cells, found 11\n"),
    (Cubes, b"2;* **** \r\n", "line 1: expected 8 cells, found 7; a maze goes on one line, with"),
    (Cubes, b"2;* \n**\n*o\n**\n", "line 1: expected 8 cells, found 2; a maze goes on one line"),
    (Cubes, b"1;", "line 1: expected 1 cells, found 0; a maze goes on one line, with every space"),
    (Jelly, b"\xff\xfe1\0 \x001\0 \x001\0\n\0J\0", "line 1: UTF-16"),
    (Jelly, b"\xfe\xff\x001\0 \x001\0 \x001\0\n\0J", "line 1: UTF-16"),
    (Jelly, b"3 1 1\n1Jx", r#"line 2: block 3 is "x""#),
    (Jelly, b"3 1 1\n1J:", r#"line 2: block 3 is ":""#),
    (Jelly, b"3 2 1\n1J1\n1/1", r#"line 3: block 2 is "/""#),
    (Jelly, b"3 2 1\n1J1\r111", r#"line 2: block 4 is "\r""#),
    (Jelly, b"1 3 1\nJ\n9\r9\n", r#"line 3: block 2 is "\r""#),
    (Jelly, b"1 3 1\nJ\n0\n/\n", r#"line 4: block 1 is "/""#),
    (Jelly, b"3 1 1\n\n\nJ\0", r#"line 4: block 2 is "\x00""#),
    (Jelly, b"1 1 1\rJ\r", r#"line 1: expected the three sizes X Y Z, found "1 1 1\rJ""#),
    (
        Jelly,
        b"Sample Input 1\n1 1 1\nJ",
        r#"line 1: expected the three sizes X Y Z, found "Sample Input 1""#,
    ),
    (Jelly, b"1 1\nJ", "line 1: expected the three sizes"),
    (Jelly, b"1 1 1 1\nJ", "line 1: expected the three sizes"),
    (Jelly, b"1 -1 1\nJ", "line 1: expected the three sizes"),
    (Jelly, b"0 1 1\nJ", r#"line 1: a size must be from 1 to 500, not "0""#),
    (Jelly, b"1 501 1\nJ", r#"line 1: a size must be from 1 to 500, not "501""#),
    (Jelly, b"1 1 18446744073709551617\nJ", "line 1: a size must be from 1 to 500"),
    (Jelly, b"", "the input is empty"),
    (Jelly, b"\xef\xbb\xbf \r\n\n", "the input is empty"),
    (Jelly, b"2 3 1\n1J1\n111", "line 2: expected 2 blocks (X is the row length), found 3"),
    (Jelly, b"1 2 3\n1J1\n1", "line 3: expected 3 blocks, as in the first row, found 1"),
    (Jelly, b"2 1 3\n1J\n111\n11", "line 3: expected 2 blocks (X is the row length), found 3"),
    (Jelly, b"2 2 3\n1J1\n", "too few rows: expected 4, found 1"),
    (Jelly, b"3 2 1\n1J1\n1 1", "line 3: expected 3 blocks (X is the row length), found 2"),
    (Jelly, b"1 3 4\nJ\n1\n1\n1\n1\n1\n1\n1\n", "too few rows: expected 12, found 8"),
    (Jelly, b"1 1 1\n", "too few rows: expected 1, found 0"),
    (Jelly, b"2 1 1\n11", "there is no J"),
    (Jelly, b"2 1 1\nJj", "line 2: a second J"),
    (Jelly, b"1 1 3\nJ\n1\nJ", "line 4: a second J"),
];

#[test]
fn every_bad_input_is_refused_with_its_cause() {
    let folder = scratch("refusals");
    for &(problem, input, words) in REFUSALS {
        let outcome = deliver(problem, input, &folder);
        assert_refused(&outcome, words);
        assert!(outcome.stderr.starts_with(words) && outcome.stdout.is_empty(), "{:?}", outcome);
        assert!(problem.reference(input).is_err(), "the reference accepts: {}", words);
    }
}

#[test]
fn only_the_start_of_a_long_title_is_shown() {
    for problem in Problem::BOTH {
        let shown = format!("found \"{}\"", "x".repeat(32));
        assert_refused(&solve(problem, &[b'x'; 32]), &format!("{}\n", shown));
        assert_refused(&solve(problem, &[b'x'; 33]), &format!("{}...\n", shown));
    }
}

#[test]
fn the_mazes_before_a_bad_one_are_answered() {
    let outcome = solve(Cubes, format!("{}oops\n{}", MAZES, MAZES).as_bytes());
    assert_refused(&outcome, "line 4: ");
    assert_eq!(outcome.stdout, MAZE_ANSWERS);
}

#[test]
fn text_after_a_jelly_is_only_warned_of() {
    let input = [JELLY.as_bytes(), b"\n3 \xff\nJ\n"].concat();
    let outcome = deliver(Jelly, &input, &scratch("extra-text"));
    let stderr = "warning: line 12: ignored text after the last row\n".to_string();
    assert_eq!(outcome, Outcome { stderr, ..answer(JELLY_ANSWER) });
    assert_eq!(Jelly.reference(&input).unwrap(), JELLY_ANSWER);
}

#[test]
fn rows_that_are_z_long_are_only_warned_of() {
    let input = JELLY.replace("4 3 3", "3 3 4");
    let outcome = deliver(Jelly, input.as_bytes(), &scratch("z-long"));
    assert!(is_answer(&outcome, JELLY_ANSWER, 1) && outcome.stderr.contains("Z long"));
    assert_eq!(Jelly.reference(input.as_bytes()).unwrap(), JELLY_ANSWER);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_solution_names_what_it_could_not_read() {
    for problem in Problem::BOTH {
        assert_refused(&run(command(binary(problem)).arg("/")), r#"cannot read "/": "#);
        let unreadable = run(command(binary(problem)).stdin(File::open("/").unwrap()));
        assert_refused(&unreadable, "cannot read standard input: ");
    }
}
