//! The cause of a failure is still in sight when a run ends.

use super::project::Project;
use crate::support::run;

/// What an 80-column terminal still shows above its prompt. A line that wraps stays one line.
pub fn last_screen(shown: &str) -> &str {
    let mut row_starts = Vec::new();
    let mut start = 0;
    for line in shown.lines() {
        row_starts.extend((start..start + line.len().max(1)).step_by(80));
        start += line.len() + 1;
    }
    &shown[row_starts[row_starts.len().saturating_sub(23)]..]
}

#[test]
fn the_cause_of_a_crash_on_every_case_is_on_the_last_24_rows() {
    let project = Project::new("last screen");
    // Each of these names would take up a row of the list.
    for number in 0..24 {
        project.case(&format!("jelly/{:050}", number), "crash", "1\n");
    }
    let shown = run(&mut project.shell("./run_all.sh --jelly src/planted")).stdout;
    assert!(last_screen(&shown).contains("last words"), "{}", shown);
}

#[test]
fn an_input_is_repeated_at_the_end_only_if_the_cause_stays_on_the_last_screen() {
    let project = Project::new("repeated input");
    project.script("attempt", "echo 2");
    project.case("jelly/right", "", "2\n");
    let jelly = |side: usize| {
        let rows = format!("{}\n", "1".repeat(side)).repeat(side * side);
        format!("{0} {0} {0}\n{1}", side, rows)
    };
    // Indented, a line of 1353 takes the 17 rows that are left. The word "a" selects a lone case.
    let line = |length: usize| "*".repeat(length);
    for (input, word, times) in [
        (jelly(3), "", 2),
        (jelly(5), "", 1),
        (jelly(5), "a", 1),
        (line(1353), "", 2),
        (line(1354), "", 1),
    ] {
        project.case("jelly/a", &input, "1\n");
        let shown = run(project.shell("./run_all.sh --jelly attempt \"$0\"").arg(word)).stdout;
        let indented: String = input.lines().map(|line| format!("       {}\n", line)).collect();
        assert_eq!(shown.matches(&indented).count(), times, "{}", shown);
        for words in ["WA   jelly/a ", "printed \"2\"\n     input: inputs/jelly/a.in\n"] {
            assert!(last_screen(&shown).contains(words), "{}", shown);
        }
    }
}

/// The report as it runs, and its end, which a blank line sets apart.
fn run_and_end(project: &Project) -> (String, String) {
    let shown = run(&mut project.shell("./run_all.sh --jelly attempt")).stdout;
    let (during, end) = shown.split_once("\n\n").expect(&shown);
    assert!(last_screen(&shown).contains("\n\n"), "the end doesn't fit:\n{}", shown);
    (during.to_string(), end.to_string())
}

#[test]
fn a_long_log_is_shown_in_full_once_and_at_the_end_only_its_last_four_lines_are() {
    let (during, end) = run_and_end(&Project::with_attempt("debug lines", "seq 30 >&2; echo 2"));
    assert!(during.contains("[cut before line 11]\n       11\n"), "{}", during);
    let details = r#"
     line 1: expected "1", printed "2"
     standard error:
       [cut before line 27]
       27
       28
       29
       30
     the whole log: target/run_all/failed/jelly/a.stderr
     input: inputs/jelly/a.in
failed, smallest first: jelly/a
"#;
    assert!(end.starts_with("WA   jelly/a ") && end.contains(details), "{}", end);
}

/// Each log is short enough to be shown whole at first, and so is kept only for the end's sake.
#[test]
fn at_the_end_each_log_has_four_lines_from_its_first_error_and_the_rest_is_kept() {
    let body = "seq 18; exec >&2; seq 3; echo panicked at a.rs:7; seq 12; exit 101";
    let project = Project::with_attempt("two logs", body);
    let (during, end) = run_and_end(&project);
    assert!(!during.contains("[cut"), "{}", during);
    let details = "exit status 101
     standard output:
       [cut before line 15]
       15
       16
       17
       18
     the whole log: target/run_all/failed/jelly/a.stdout
     standard error:
       [cut before line 4]
       panicked at a.rs:7
       1
       2
       3
       [cut after line 7]
     your line: a.rs:7
     the whole log: target/run_all/failed/jelly/a.stderr
     input: inputs/jelly/a.in
";
    assert!(end.starts_with("RE   jelly/a ") && end.contains(details), "{}", end);
    assert_eq!(project.read("target/run_all/failed/jelly/a.stdout").lines().count(), 18);
}

#[test]
fn a_wide_panic_keeps_its_fourth_line_at_the_end_beside_the_users_own_line() {
    let project = Project::with_attempt("wide panic", "cat trace >&2; exit 101");
    let wide = "1, ".repeat(99);
    let values = format!("  left: [{0}]\n right: [{0}]\n", wide);
    let panic = format!("panicked at a.rs:4:5:\nassertion failed: {}\n{}", wide, values);
    project.file("trace", &(panic + &"             at ./a.rs:4:5\n".repeat(30)));
    let (_, end) = run_and_end(&project);
    for words in [" right: [", "[cut after line 4]\n     your line: a.rs:4\n"] {
        assert!(end.contains(words), "{}", end);
    }
}

#[test]
fn the_log_of_a_program_that_could_not_be_run_is_brief_at_the_end_too() {
    let (_, end) = run_and_end(&Project::with_attempt("long refusal", "seq 30 >&2; exit 127"));
    assert!(end.starts_with("BAD  jelly/a: ") && end.contains("[cut before line 27]"), "{}", end);
}

#[test]
fn a_lone_failure_is_shown_again_after_files_that_were_passed_over() {
    let project = Project::new("passed over");
    project.script("attempt", "echo 2");
    project.file("data/a.in", "1 1 1\nJ\n");
    project.file("data/a.out", "0\n");
    for number in 0..24 {
        project.file(&format!("data/more/{}.in", number), "1 1 1\nJ\n");
    }
    let shown = run(&mut project.shell("./run_all.sh --jelly attempt --cases data")).stdout;
    assert_eq!(shown.matches("passed over ").count(), 24, "{}", shown);
    assert!(last_screen(&shown).contains("expected \"0\", printed \"2\""), "{}", shown);
}
