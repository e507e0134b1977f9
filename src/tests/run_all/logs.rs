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

#[test]
fn a_long_line_is_cut_after_200_bytes_and_never_within_a_letter() {
    for letter in ["ш", "距", "𝄞"] {
        let start = "a".repeat(200 - letter.len());
        let longest = start.clone() + letter;
        assert_eq!(shown_log("wide", &longest), longest);
        let shown = shown_log("wide", &format!("a{}", longest));
        let wanted = format!("a{} [cut]\n     the whole log: ", start);
        assert!(shown.starts_with(&wanted), "{}", shown);
    }
}

#[test]
fn a_long_frame_of_a_stack_trace_keeps_its_file_and_line() {
    let frame = format!("#6 in relax({}int)", "std::vector<int>, ".repeat(30));
    for place in ["/home/a.cpp:12", "a.cc:12:7"] {
        let shown = shown_log("long frame", &format!("{} {}", frame, place));
        let wanted = format!("{} [cut] {}\n     the whole log: ", &frame[..200], place);
        assert!(shown.starts_with(&wanted), "{}", shown);
    }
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
