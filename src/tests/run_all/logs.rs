//! How logs and verdicts look.

use super::project::{assert_run, Project};
use crate::support::{command, run};
use std::fs::OpenOptions;

/// What is shown of a crashed program's standard error, which `printf` makes from `format`.
fn shown_log(name: &str, format: &str) -> String {
    let project = Project::with_attempt(name, &format!("printf '{}' >&2; exit 1", format));
    let shown = project.judge(&["--jelly", "../attempt"]).stdout;
    let log = shown.split_once("standard error:\n       ").expect(&shown).1;
    log.split_once("\n     input: ").expect(&shown).0.to_string()
}

/// Most of these characters have a byte that would be a control character alone.
#[test]
fn a_log_in_any_alphabet_is_shown_as_it_was_written() {
    let text = "é\tшаг 距离 𝄞 \u{a0}\u{800}";
    assert_eq!(shown_log("alphabets", text), text);
}

#[test]
fn no_control_character_or_stray_byte_of_a_log_is_shown() {
    for (format, shown) in [
        (r"ш\033[2J\a\b\v\r\037ш", "ш?[2J?????ш"),
        (r"a\000b\177c", "a?b?c"),
        (r"ш\302\200 \302\233 \302\237ш", "ш? ? ?ш"),
        // Alone, after a whole character, within another, and the long forms of an escape.
        (r"a\233 é\233 \302\302\233\233", "a é ?"),
        (r"a\300\233 b\340\200\233 c\360\200\200\233", "a b c"),
        // Half a letter, at the end of a line and of the log.
        (r"a\321\nb\350\267", "a\n       b"),
    ] {
        assert_eq!(shown_log("controls", format), shown);
    }
}

#[track_caller]
fn assert_cut(name: &str, line: &str, wanted: &str) {
    let shown = shown_log(name, line);
    assert!(shown.starts_with(&format!("{}\n     the whole log: ", wanted)), "{}", shown);
}

#[test]
fn a_line_of_over_200_bytes_keeps_its_first_140_and_its_last_60() {
    let start = "a".repeat(140);
    let end = "z".repeat(60);
    let longest = format!("{}{}", start, end);
    assert_eq!(shown_log("wide", &longest), longest);
    for middle in [1, 4799] {
        let line = format!("{}{}{}", start, "m".repeat(middle), end);
        assert_cut("wide", &line, &format!("{} [cut] {}", start, end));
    }
}

/// Each cut falls within a letter, and leaves one byte of it or all but one.
#[test]
fn a_long_line_is_never_cut_within_a_letter() {
    for (letter, left) in [("ш", 1), ("距", 2), ("𝄞", 1), ("𝄞", 3)] {
        let start = "a".repeat(140 - left);
        let end = "z".repeat(60 - left);
        let line = format!("{}{}{}", start, letter.repeat(9), end);
        assert_cut("split letter", &line, &format!("{} [cut] {}", start, end));
    }
}

#[test]
fn a_line_of_megabytes_keeps_its_start_and_no_middle_passes_for_its_end() {
    let start = "a".repeat(140);
    assert_cut("vast line", &format!("{}%3000000sz", start), &format!("{} [cut]", start));
}

#[test]
fn an_invisible_character_can_be_seen_in_a_wrong_answer_and_in_its_input() {
    let project = Project::with_attempt("invisible", "echo '1\u{200b}'");
    project.case("jelly/a", "J\u{a0}\r\n", "1\n");
    let phrases = ["printed \"1M-bM-^@M-^K\"", "       JM-BM- ^M\n"];
    assert_run(&project.judge(&["--jelly", "../attempt"]), 0, 1, &phrases);
}

#[test]
fn a_long_log_is_shown_from_the_first_report_of_a_fault() {
    for report in [
        "==7==ERROR: AddressSanitizer: SEGV",
        "a.cpp:3:5: runtime error: overflow",
        "terminate called after throwing",
        "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
        "libc++abi.dylib: terminating with uncaught exception of type std::out_of_range: vector",
        "a.cpp:3: int main(): Assertion failed.",
        "c++/v1/array:239: assertion __n < _Size failed: out-of-bounds access",
    ] {
        let body = format!("exec >&2; seq 20; echo '{}'; seq 20; exit 1", report);
        let outcome = Project::with_attempt("sanitizer", &body).judge(&["--jelly", "../attempt"]);
        assert_run(&outcome, 0, 1, &[&format!("[cut before line 21]\n       {}\n", report)]);
    }
}

/// A new terminal echoes what is written to it, with `^[` for the escape character.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_terminal_gets_colours_unless_the_user_wants_none() {
    let project = Project::with_attempt("colours", "echo 1");
    for (no_color, start) in [("", "^[[32mAC ^[[0m  jelly/a"), ("1", "AC   jelly/a")] {
        let terminal = OpenOptions::new().read(true).write(true).open("/dev/ptmx").unwrap();
        let mut judge = project.shell("./run_all.sh --jelly attempt");
        run(judge.env("NO_COLOR", no_color).stdout(terminal.try_clone().unwrap()));
        let shown = run(command("head").args(["-n", "1"]).stdin(terminal)).stdout;
        assert!(shown.starts_with(start), "{:?}", shown);
    }
}
