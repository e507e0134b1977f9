//! How logs and verdicts look.

use super::project::{assert_run, Project};

/// A project with one case, and a script named `attempt`.
fn with_attempt(name: &str, body: &str) -> Project {
    let project = Project::new(name);
    project.case("jelly/a", "", "1\n");
    project.script("src/attempt", body);
    project
}

#[test]
fn a_log_is_safe_for_a_terminal_and_a_long_line_is_cut_and_kept() {
    let project = with_attempt("long line", "printf '\\033[2J\\n%0300d\\n' 0 >&2; exit 1");
    let shown = format!("       ^[[2J\n       {} [cut]\n     the whole log: ", "0".repeat(200));
    assert_run(&project.judge(&["--jelly", "attempt"]), 0, 1, &[&shown]);
}

#[test]
fn a_long_log_is_shown_from_a_sanitizers_report() {
    for report in ["==7==ERROR: AddressSanitizer: SEGV", "a.cpp:3:5: runtime error: overflow"] {
        let body = format!("exec >&2; seq 20; echo '{}'; seq 20; exit 1", report);
        let outcome = with_attempt("sanitizer", &body).judge(&["--jelly", "attempt"]);
        assert_run(&outcome, 0, 1, &[&format!("[cut before line 21]\n       {}\n", report)]);
    }
}

/// A new terminal echoes what is written to it, with `^[` for the escape character.
#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_colours_unless_the_user_wants_none() {
    use crate::support::{command, run};
    use std::fs::OpenOptions;

    let project = with_attempt("colours", "echo 1");
    for (no_color, start) in [("", "^[[32mAC ^[[0m  jelly/a"), ("1", "AC   jelly/a")] {
        let terminal = OpenOptions::new().read(true).write(true).open("/dev/ptmx").unwrap();
        let mut judge = project.shell("./run_all.sh --jelly src/attempt");
        run(judge.env("NO_COLOR", no_color).stdout(terminal.try_clone().unwrap()));
        let shown = run(command("head").args(["-n", "1"]).stdin(terminal)).stdout;
        assert!(shown.starts_with(start), "{:?}", shown);
    }
}
