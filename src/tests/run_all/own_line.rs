//! Which line of a stack trace is named as the user's own.

use super::project::{assert_run, Project};
use crate::support::run;

const ERROR: &str = "==7==ERROR: AddressSanitizer: ABRT";
const JAVA_ERROR: &str = "Exception in thread \"main\" java.util.NoSuchElementException";

/// What is shown of a crash that writes those lines.
fn shown(name: &str, log: &[&str]) -> String {
    let project = Project::with_attempt(name, "cat ../trace >&2; exit 1");
    project.file("trace", &log.join("\n"));
    let outcome = project.judge(&["--jelly", "../attempt"]);
    assert_run(&outcome, 0, 1, &["RE   jelly/a "]);
    outcome.stdout
}

/// The place that is named for a log with those lines, and then enough others to be cut.
fn named(name: &str, log: &[&str]) -> Option<String> {
    let shown = shown(name, &[log, &["more"; 20]].concat());
    let above_the_log = shown.rsplit_once("\n     the whole log: ").expect(&shown).0;
    let place = above_the_log.lines().last()?.strip_prefix("     your line: ");
    place.map(String::from)
}

#[test]
fn the_first_frame_of_the_users_is_named_by_its_file_and_line() {
    let wide = format!("    #6 0x55 in relax({}int) /home/me/a.cc:12:7", "int, ".repeat(2000));
    for (frame, place) in [
        ("    #6 0x55 in main /home/my libcxx/include/a (1).cpp:4", "a (1).cpp:4"),
        ("    #6 0x55 in f(int, int) try:2.cxx:4", "try:2.cxx:4"),
        (&wide, "a.cc:12"),
        ("             at /home/me/rust/deps/library/src/my a.rs:30:52", "my a.rs:30"),
        ("             at ./\x1b[2Jш.rs:3:1", "?[2Jш.rs:3"),
        ("\tat javanese.Main$Grid.<init>(Main.java:41)", "Main.java:41"),
    ] {
        let log = [ERROR, frame, "    #7 0x55 in main /home/me/caller.cpp:9"];
        assert_eq!(named("own frame", &log).as_deref(), Some(place));
    }
}

#[test]
fn no_frame_of_a_library_is_named() {
    let log = [
        ERROR,
        "    #0 0x7f in __GI_abort stdlib/abort.c:79",
        "    #0 0x7f in operator new ../../../../src/libsanitizer/asan/asan_new_delete.cpp:98",
        "    #0 0x7f in operator new /llvm/compiler-rt/lib/asan/asan_new_delete.cpp:95:3",
        "    #0 0x7f in __cxa_throw ../../../../src/libstdc++-v3/libsupc++/eh_throw.cc:98",
        "    #0 0x7f in __cxa_throw /llvm/libcxxabi/src/cxa_exception.cpp:283:5",
        "    #0 0x7f in std::__1::stoi() /llvm/libcxx/src/string.cpp:68:5",
        "    #0 0x7f in std::terminate() (/lib/libstdc++.so.6+0xa8e84) (BuildId: 289e)",
        "    #0 0x55 in std::queue<int>::pop() /usr/include/c++/12/bits/stl_queue.h:320",
        "    #0 0x55 in std::__1::queue<int>::pop() /usr/include/c++/v1/queue:367:19",
        "             at /rustc/59807616/library/core/src/iter/traits/accum.rs:75:28",
        "             at /usr/src/rustc-1.63.0/library/std/src/panicking.rs:584:5",
        "             at ./.rustup/stable/lib/rustlib/src/rust/library/alloc/src/rc.rs:9:5",
        "             at /rust/deps/hashbrown-0.16.1/src/raw/mod.rs:37:40",
        "             at /usr/src/rustc-1.63.0/vendor/hashbrown/src/map.rs:90:40",
        "             at /cargo/registry/src/index/hashbrown-0.11.0/src/map.rs:99:40",
        "\tat java.base/jdk.internal.util.Preconditions.checkIndex(Preconditions.java:266)",
        "\tat javax.script.SimpleBindings.get(SimpleBindings.java:165)",
        "\tat jdk.compiler/com.sun.tools.javac.launcher.Main.main(Main.java:132)",
        "\tat sun.nio.cs.StreamDecoder.read(StreamDecoder.java:127)",
        "\tat com.sun.tools.javac.Main.main(Main.java:42)",
        "the program itself says that it is at a.cpp:7",
    ];
    assert_eq!(named("library frames", &log), None);
    let then_the_users = [&log[..], &["    #9 0x55 in main /home/me/a.cpp:4"]].concat();
    assert_eq!(named("library frames", &then_the_users).as_deref(), Some("a.cpp:4"));
}

#[test]
fn if_the_users_first_frame_has_no_line_its_caller_is_not_named() {
    for frame in [
        "    #0 0x55 in solve() /home/me/a.cpp",
        "    #0 0x55 in solve() a.cpp:0:17",
        "             at ./a.rs:0:5",
        "\tat Main.solve(Main.java)",
    ] {
        let log = [ERROR, frame, "    #1 0x55 in main /home/me/a.cpp:9"];
        assert_eq!(named("no line", &log), None, "{}", frame);
    }
}

#[test]
fn a_panics_own_place_is_its_first_frame_unless_it_is_in_a_library() {
    for (panic, place) in [
        ("(7) panicked at my a (1).rs:16:33:\nit said 'no', b.rs:1:1", "my a (1).rs:16"),
        ("panicked at 'no 'J', and no 'j'', src/my a.rs:16:33", "my a.rs:16"),
        ("panicked at 'assertion failed\n  left: `1`,\n right: `2`', a.rs:16:5", "a.rs:16"),
        ("panicked at /rustc/5980/library/core/src/iter/traits/accum.rs:149:1:", "a.rs:40"),
        ("panicked at 'capacity overflow', library/alloc/src/raw_vec.rs:559:5", "a.rs:40"),
    ] {
        let panic = format!("thread 'main' {}", panic);
        let log = [&panic, "   4: a::solve", "   5: a::main", "             at ./a.rs:40:5"];
        assert_eq!(named("panic's place", &log).as_deref(), Some(place));
    }
}

#[test]
fn the_join_of_a_thread_that_panicked_is_not_named() {
    let log = [
        "thread '<unnamed>' panicked at library/alloc/src/raw_vec/mod.rs:28:5:",
        "capacity overflow",
        "thread 'main' panicked at a.rs:40:36:",
        "             at ./a.rs:40:36",
    ];
    assert_eq!(named("join", &log), None);
}

#[test]
fn a_java_error_is_shown_and_named_from_its_last_cause() {
    let log = [
        JAVA_ERROR,
        "\tat Main.main(Main.java:40)",
        "Caused by: java.lang.RuntimeException",
        "\tat Main.run(Main.java:30)",
        "Caused by: java.lang.ArithmeticException",
        "\tat Main.solve(Main.java:20)",
        "\tSuppressed: java.lang.RuntimeException",
        "\tCaused by: java.io.IOException",
    ];
    let shown = shown("last cause", &[&log[..], &["more"; 20]].concat());
    for words in ["[cut before line 5]\n       Caused by: ", "your line: Main.java:20\n"] {
        assert_eq!(shown.matches(words).count(), 2, "in full and in brief:\n{}", shown);
    }
}

#[test]
fn a_trace_that_the_program_caught_and_printed_is_passed_over() {
    let caught = [
        "java.lang.RuntimeException",
        "\tat Main.main(Main.java:3)",
        "Caused by: java.lang.NumberFormatException",
        "\tat Main.main(Main.java:2)",
    ];
    assert_eq!(named("caught", &caught), None);
    let then_fatal = [&caught[..], &[JAVA_ERROR, "\tat Main.main(Main.java:4)"]].concat();
    assert_eq!(named("caught", &then_fatal).as_deref(), Some("Main.java:4"));
}

#[test]
fn no_line_is_named_under_a_log_that_is_shown_whole() {
    let shown = shown("whole trace", &[JAVA_ERROR, "\tat Main.main(Main.java:4)"]);
    assert!(shown.contains("(Main.java:4)\n     input: "), "{}", shown);
}

#[test]
fn a_line_is_named_under_a_short_trace_whose_wide_frame_is_cut() {
    let wide = format!("    #0 0x55 in relax({}int) /home/me/a.cpp:4", "int, ".repeat(60));
    let shown = shown("wide frame", &[ERROR, &wide]);
    assert!(shown.contains("a.cpp:4\n     your line: a.cpp:4\n     the whole log: "), "{}", shown);
}

/// The log has more errors and more frames than a pipe can hold.
#[test]
fn no_pipe_is_broken_by_a_long_trace_if_sigpipe_is_ignored() {
    let project = Project::with_attempt("long trace", "cat trace >&2; exit 1");
    project.file("trace", &format!("{}\n\tat Main.main(Main.java:4)\n", JAVA_ERROR).repeat(20_000));
    let outcome = run(&mut project.shell("trap '' PIPE; ./run_all.sh --jelly attempt"));
    assert_eq!(outcome.stderr, "");
    assert_run(&outcome, 0, 1, &["your line: Main.java:4\n"]);
}
