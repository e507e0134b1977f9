//! Each fault gets its verdict, and shows its cause.

use super::project::{assert_run, Project};
use crate::output::{DIFFERENT_OUTPUTS, ONLY_AS_EXPECTED, OUTPUT, SAME_OUTPUTS};
use crate::support::{assert_says, run};

#[test]
fn the_time_of_each_case_is_shown_and_the_slowest_is_named() {
    let project = Project::new("time");
    for (name, pause) in [("jelly/a", "0.0"), ("jelly/b", "0.2"), ("jelly/c", "0.0")] {
        project.case(name, pause, "1\n");
    }
    project.script("src/slow", "sleep $(cat); echo 1");
    let shown = project.judge(&["--jelly", "slow"]).stdout;

    let mut timings: Vec<(f64, &str)> = Vec::new();
    for line in shown.lines().take(3) {
        let words: Vec<&str> = line.split_whitespace().collect();
        timings.push((words[2].parse().unwrap(), words[1]));
    }
    assert!(timings[1].0 >= 0.2, "{}", shown);
    // On a busy machine, any of them may be the slowest.
    timings.sort_by(|one, other| one.partial_cmp(other).unwrap());
    let (seconds, name) = timings[2];
    assert!(shown.contains(&format!("slowest: {:.3} s, {}\n", seconds, name)), "{}", shown);
}

#[test]
fn the_time_limit_can_be_raised_and_lowered() {
    let project = Project::with_time_limit("time limit");
    project.case("jelly/a", "", "1\n");
    project.script("src/slow", "sleep 2; echo 1");
    let judge = |limit| project.judge(&["--jelly", "slow", "--time-limit", limit]);
    assert_run(&judge("600"), 1, 0, &[]);
    assert_run(&judge(".25"), 0, 1, &["TLE  jelly/a ", " 0.250 s"]);
    // This one ends by itself before the meter first looks at the clock.
    project.script("src/slow", "echo 1");
    assert_run(&judge("0.00001"), 0, 1, &["TLE  jelly/a ", " 0.000 s"]);
    for limit in ["", "0", "0.00", ".", "-1", "1s", "1,5", "1.2.3", "inf", " 1"] {
        assert_says(&judge(limit), 2, &["a number of seconds above 0"]);
    }
    assert_says(&project.judge(&["--time-limit"]), 2, &["a number of seconds above 0"]);
}

/// It answers within seconds, so it would pass under a longer limit.
#[test]
fn a_compiled_file_is_held_to_the_time_limit() {
    let project = Project::with_time_limit("compiled and slow");
    project.case("jelly/a", "", "1\n");
    let sleep = "std::thread::sleep(std::time::Duration::from_secs(3))";
    project.file("src/bin/jelly.rs", &format!("fn main() {{ {}; println!(\"1\") }}", sleep));
    assert_run(&project.judge(&[]), 0, 1, &["TLE  jelly/a ", " 1.800 s"]);
    let lowered = ["--jelly", "bin/jelly.rs", "--time-limit", "0.1"];
    assert_run(&project.judge(&lowered), 0, 1, &["TLE  jelly/a ", " 0.100 s"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_program_may_print_16_mb_and_no_more() {
    let project = Project::new("output cap");
    project.case("jelly/most", "16777216", "1\n");
    project.case("jelly/over", "16777217", "1\n");
    project.script("src/pad", "read bytes; { echo 1; yes \"$(printf %999s)\"; } | head -c $bytes");
    let phrases = ["AC   jelly/most ", "RE   jelly/over ", "its output passed 16 MB"];
    assert_run(&project.judge(&["--jelly", "pad"]), 1, 1, &phrases);
}

#[test]
fn standard_error_beside_a_right_answer_is_kept_and_a_note_says_where() {
    let project = Project::new("note");
    project.case("jelly/loud", "warn overflow", "1\n");
    project.case("jelly/quiet", "print 1", "1\n");
    let outcome = run(&mut project.shell("./run_all.sh --jelly src/planted"));
    let log = "target/run_all/failed/jelly/loud.stderr";
    assert_run(&outcome, 2, 0, &[&format!("  wrote to standard error: {}\n", log)]);
    assert_eq!(outcome.stdout.matches("standard error").count(), 1);
    assert_eq!(project.read(log), "overflow\n");
}

#[test]
fn more_than_1_mib_on_standard_error_fails_a_right_answer() {
    let project = Project::new("chatter");
    project.case("jelly/most", "chatter 1048576", "1\n");
    project.case("jelly/over", "chatter 1048577", "1\n");
    project.case("jelly/wrong", "chatter 1048577", "2\n");
    let phrases = ["AC   jelly/most", "RE   jelly/over", "only 1 MiB on", "WA   jelly/wrong"];
    assert_run(&project.judge_planted(&[]), 1, 2, &phrases);
}

#[test]
fn what_was_printed_before_a_hang_or_a_crash_is_shown_and_if_long_cut_and_kept() {
    let project = Project::new("progress");
    project.case("jelly/a", "", "1\n");
    project.script("src/hang", "echo step 1; cd ../target/run_all/run.*; : >stop; sleep 600");
    let outcome = project.judge(&["--jelly", "hang"]);
    assert_run(&outcome, 0, 1, &["TLE  jelly/a ", "     standard output:\n       step 1\n"]);

    project.script("src/crash", "seq 100; echo last words >&2; exit 3");
    let log = "target/run_all/failed/jelly/a.stdout";
    let phrases = ["[cut before line 81]\n       81\n", "       100\n", log, "last words"];
    assert_run(&project.judge(&["--jelly", "crash"]), 0, 1, &phrases);
    assert_eq!(project.read(log).lines().count(), 100);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn the_stack_may_grow_to_the_memory_limit_and_no_further() {
    let project = Project::new("stack");
    project.case("jelly/deep", "recurse 240", "1\n");
    project.case("jelly/endless", "recurse 9999", "1\n");
    let phrases = ["AC   jelly/deep ", "MLE  jelly/endless ", "overflowed its stack"];
    assert_run(&project.judge(&[]), 1, 1, &phrases);
    let small_stack = "ulimit -s 65532; ./run_all.sh --jelly src/planted endless";
    assert_run(&run(&mut project.shell(small_stack)), 0, 1, &["RE   jelly/endless "]);
    project.script("src/stack", "ulimit -s");
    for (system, allowed) in [("-S -s 8192", "262144"), ("-s 65532; ulimit -S -s 8192", "65532")] {
        project.case("cubes/a", "", allowed);
        let judge = format!("ulimit {}; ./run_all.sh --cubes src/stack", system);
        assert_run(&run(&mut project.shell(&judge)), 1, 0, &[]);
    }
}

#[test]
fn a_panic_is_found_in_a_long_log_which_is_kept() {
    let project = Project::new("panic");
    project.case("jelly/a", "panic", "1\n");
    let log = "target/run_all/failed/jelly/a.stderr";
    let judge = "./run_all.sh --jelly src/planted";
    for backtrace in ["0", "full"] {
        let outcome = run(project.shell(judge).env("RUST_BACKTRACE", backtrace));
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
    let outcome = run(&mut project.shell("./run_all.sh --cubes src/planted"));
    assert_run(&outcome, 0, 1, &["WA   cubes/a ", shown]);
}

/// A comparison that takes quadratic time in the blanks never ends on these.
#[test]
fn a_long_wrong_answer_is_cut_and_kept() {
    let project = Project::new("long");
    let output = format!("{}{}\n{}", " ".repeat(2_000_000), "1 ".repeat(99), "2\n".repeat(9));
    project.case("jelly/a", &format!("print {}\n", output), "1\n");
    let kept = "target/run_all/failed/jelly/a.stdout";
    let phrases = [" \" [cut]\n", "[more differences cut]", kept];
    assert_run(&project.judge_planted(&[]), 0, 1, &phrases);
    assert!(project.read(kept) == output);
}

#[test]
fn outputs_are_compared_as_dmoj_compares_them() {
    let project = Project::new("comparison");
    let print = |text: &str| format!("print {}\n", text.replace('\r', "<CR>"));
    let (same, different) = (SAME_OUTPUTS, DIFFERENT_OUTPUTS);
    for (kind, texts) in [("same", same), ("different", different), ("hidden", ONLY_AS_EXPECTED)] {
        for (number, text) in texts.iter().enumerate() {
            project.case(&format!("jelly/{}-{}", kind, number), &print(text), OUTPUT);
            project.case(&format!("cubes/{}-{}", kind, number), &print(OUTPUT), text);
        }
    }
    assert_run(&project.judge_planted(&["same"]), 2 * same.len(), 0, &[]);
    assert_run(&project.judge_planted(&["different"]), 0, 2 * different.len(), &[]);
    let phrases = [
        "first: jelly/hidden-0 jelly/hidden-1\n",
        "printed \"M-oM-;M-?1\"",
        "a byte-order mark",
        "a no-break space",
    ];
    assert_run(&project.judge_planted(&["hidden"]), 2, 2, &phrases);
}
