//! Each fault gets its verdict, and shows its cause.

use super::project::{assert_run, Project};
use crate::support::run;
use kit::process::End::Status;

#[test]
fn a_crash_shows_its_cause() {
    let project = Project::new("crashes");
    project.case("jelly/crash", "crash", "1\n");
    project.case("jelly/abort", "abort", "1\n");
    project.case("jelly/flood", "flood", "1\n");
    let phrases =
        ["RE   jelly/crash", "exit status 3\n", "last words", "SIGABRT", "its output passed 16 MB"];
    assert_run(&project.judge(&[]), 0, 3, &phrases);
}

#[test]
fn a_slow_program_is_stopped() {
    let project = Project::with_time_limit("slow");
    project.case("jelly/slow", "sleep", "1\n");
    assert_run(&project.judge(&[]), 0, 1, &["TLE  jelly/slow", "slowest: 1.800 s, jelly/slow"]);
}

#[test]
fn a_panic_is_found_in_a_long_log_which_is_kept() {
    let project = Project::new("panic");
    project.case("jelly/a", "panic", "1\n");
    let log = "target/run_all/failed/jelly/a.stderr";
    for backtrace in ["0", "full"] {
        let outcome = run(project.shell("./run_all.sh").env("RUST_BACKTRACE", backtrace));
        assert_run(&outcome, 0, 1, &["panicked at", "the cause", "[cut before line ", log]);
        assert!(project.read(log).starts_with("error: line 0\n"));
    }
}

#[test]
fn a_wrong_answer_is_shown_in_words_with_a_small_input() {
    let project = Project::new("wrong");
    project.case("cubes/a", "print 1\n2.0", "1\n2\n3\n");
    let shown = r#"
     line 2: expected "2", printed "2.0"
     line 3: expected "3", printed nothing
     input: inputs/cubes/a.in
       print 1
       2.0
slowest"#;
    assert_run(&run(&mut project.shell("./run_all.sh")), 0, 1, &["WA   cubes/a ", shown]);
}

/// A comparison that takes quadratic time in the blanks never ends on these.
#[test]
fn a_long_wrong_answer_is_cut_and_kept() {
    let project = Project::new("long");
    let output = format!("{}1\n{}", " ".repeat(2_000_000), "2\n".repeat(9));
    project.case("jelly/a", &format!("print {}", output), "1\n");
    let kept = "target/run_all/failed/jelly/a.stdout";
    let phrases = [" \" [cut]\n", "[more differences cut]", kept, "a.in\nslowest"];
    assert_run(&project.judge(&[]), 0, 1, &phrases);
    assert!(project.read(kept) == output);
}

#[test]
fn memory_is_judged_where_time_can_measure_it() {
    let project = Project::new("memory");
    project.case("jelly/hog", "hog 260", "1\n");
    if run(&mut project.shell("env time --version 2>&1 | grep GNU || env time -l true")).end
        == Status(0)
    {
        assert_run(&project.judge(&[]), 0, 1, &["MLE  jelly/hog"]);
    }
    // As BusyBox's does, it takes GNU's flag and no other, and reports four times too much.
    project.script("bin/time", "[ \"$1\" = -f%M ] && shift && \"$@\" && echo 1064960 >&2");
    let outcome = run(&mut project.shell("PATH=$PWD/bin:$PATH ./run_all.sh"));
    assert_run(&outcome, 1, 0, &[" s         -\n"]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_capped() {
    let project = Project::new("memory cap");
    project.case("jelly/hog", "hog 2000", "1\n");
    assert_run(&project.judge(&[]), 0, 1, &["RE   jelly/hog", "memory allocation"]);
}

#[test]
fn only_a_byte_order_mark_line_ends_and_trailing_blanks_are_forgiven() {
    let project = Project::new("comparison");
    let same = ["\u{feff}1\n2\n", "1\r\n2\r\r\n", "1 \t\n2", "1\n2\n\n \n", "1\u{a0} \n2\n\u{a0}"];
    let different =
        [" 1\n2\n", "\n1\n2\n", "1\n\n2\n", "1 2\n", "01\n2\n", "1\0\n2\n", "1\n", "1\n2\n0\n"];
    for (kind, texts) in [("same", &same[..]), ("different", &different)] {
        for (number, text) in texts.iter().enumerate() {
            project.case(
                &format!("jelly/{}-{}", kind, number),
                &format!("print {}", text),
                "1\n2\n",
            );
            project.case(&format!("cubes/{}-{}", kind, number), "print 1\n2\n", text);
        }
    }
    assert_run(&project.judge(&["same"]), 2 * same.len(), 0, &[]);
    assert_run(&project.judge(&["different"]), 0, 2 * different.len(), &[]);
}

#[test]
fn a_compile_error_is_shown_ahead_of_warnings_even_after_a_good_run() {
    let project = Project::new("compile error");
    project.case("jelly/good", "print 1", "1\n");
    assert_run(&project.judge(&[]), 1, 0, &[]);
    let source = "use std::fs;\nuse std::io;\nuse std::env;
        fn main() { let a = vec![1]; drop(a); drop(a); }";
    project.file("src/bin/jelly.rs", source);
    assert_run(&project.judge(&[]), 0, 1, &["CE   src/bin/jelly.rs", "use of moved value"]);
}

#[test]
fn a_solution_is_compiled_alone_under_edition_2021_and_only_if_needed() {
    let project = Project::new("compiling");
    project.case("cubes/a", "print 1", "1\n");
    project.case("jelly/a", "", "1\n");
    project.file("src/bin/jelly.rs", "mod cubes; fn main() { println!(\"1\") }");
    assert_run(&project.judge(&[]), 0, 1, &["CE   src/bin/jelly.rs"]);
    assert_run(&project.judge(&["cubes/"]), 1, 0, &[]);
    let source = "fn main() { let a: u8 = 1u32.try_into().unwrap(); println!(\"{}\", a) }";
    project.file("src/bin/jelly.rs", source);
    assert_run(&project.judge(&["jelly/"]), 1, 0, &[]);
}

#[test]
fn a_missing_compiler_fails() {
    let bare = "mkdir bin && ln -s \"$(command -v bash)\" \"$(command -v dirname)\" bin && PATH=$PWD/bin ./run_all.sh";
    assert_run(
        &run(&mut Project::new("no rustc").shell(bare)),
        0,
        1,
        &["rustc is not on the PATH"],
    );
}
