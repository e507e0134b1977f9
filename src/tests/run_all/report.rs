//! The order of a run, which failures are shown in full, and how it ends.

use super::project::{assert_run, Project};
use crate::support::run;

/// The report, with each verdict's line cut after the name, and less the slowest case.
fn report(project: &Project, word: &str) -> String {
    let judge = "./run_all.sh --cubes src/planted --jelly src/planted \"$0\"";
    let shown = run(project.shell(judge).arg(word)).stdout;
    let lines = shown.lines().filter(|line| !line.starts_with("slowest: "));
    let cut = |line: &str| match line.split_once(" s  ") {
        Some((start, _)) => start.rsplit_once(' ').unwrap().0.trim_end().to_string(),
        None => line.to_string(),
    };
    lines.map(|line| cut(line) + "\n").collect()
}

#[test]
fn each_problems_inputs_run_by_size_and_then_by_name_and_its_recipes_after_them() {
    let project = Project::new("order");
    for (name, size) in [("cubes/z", 900), ("jelly/b", 100), ("jelly/d", 20), ("jelly/e", 20)] {
        project.case(name, &format!("print 1{}", " ".repeat(size)), "1\n");
    }
    for (name, recipe) in [
        ("cubes/a", "open n=5"),
        ("jelly/a", "ones x=10 y=10 z=10 seed=1"),
        ("jelly/c", "ones x=1 y=1 z=1 seed=1"),
    ] {
        project.file(&format!("inputs/{}.gen", name), recipe);
        project.file(&format!("expected/{}.out", name), "no such order\n");
    }
    let wanted = "\
AC   cubes/z
AC   cubes/a
AC   jelly/d
AC   jelly/e
AC   jelly/b
AC   jelly/a
AC   jelly/c
7 passed, 0 failed
";
    assert_eq!(report(&project, ""), wanted);
}

#[test]
fn the_first_failure_of_each_verdict_is_shown_where_it_happens_and_again_at_the_end() {
    let project = Project::new("report");
    project.case("jelly/a-large", "print 1000000", "1\n");
    project.file("inputs/jelly/alone.in", "");
    project.case("jelly/crash", "crash now", "1\n");
    project.case("jelly/right", "print 1", "1\n");
    project.case("jelly/small a", "print 3", "1\n");
    project.case("jelly/small b", "print 2", "1\n");
    let wanted = r#"AC   jelly/right
WA   jelly/small a
     line 1: expected "1", printed "3"
     input: inputs/jelly/small a.in
       print 3
WA   jelly/small b
RE   jelly/crash
     standard output:
       1
     standard error:
       last words
     input: inputs/jelly/crash.in
       crash now
WA   jelly/a-large
BAD  inputs/jelly/alone.in: there is no expected/jelly/alone.out

WA   jelly/small a
     line 1: expected "1", printed "3"
     input: inputs/jelly/small a.in
       print 3
RE   jelly/crash
     standard output:
       1
     standard error:
       last words
     input: inputs/jelly/crash.in
       crash now
BAD  inputs/jelly/alone.in: there is no expected/jelly/alone.out
failed, smallest first: jelly/small a jelly/small b jelly/crash jelly/a-large
     jelly/alone
1 passed, 5 failed
"#;
    assert_eq!(report(&project, ""), wanted);
}

#[test]
fn a_second_failure_of_a_verdict_is_kept_only_once_its_name_is_given() {
    let project = Project::with_attempt("second failure", "seq 30; seq 30 >&2; exit 1");
    project.file("inputs/jelly/b.gen", "ones x=2 y=1 z=1 seed=1\n");
    project.file("expected/jelly/b.out", "0\n");
    let kept = || run(&mut project.shell("cd target/run_all/failed/jelly && echo *")).stdout;

    let outcome = project.judge(&["--jelly", "../attempt"]);
    assert_run(&outcome, 0, 2, &["RE   jelly/a ", "RE   jelly/b "]);
    assert!(!outcome.stdout.contains("jelly/b."), "{}", outcome.stdout);
    assert_eq!(kept(), "a.stderr a.stdout\n");

    assert_run(&project.judge(&["--jelly", "../attempt", "jelly/b"]), 0, 1, &["jelly/b.in\n"]);
    assert_eq!(kept(), "a.stderr a.stdout b.in b.out b.stderr b.stdout\n");
}

#[test]
fn the_failure_of_a_lone_case_is_shown_once() {
    let project = Project::new("lone case");
    project.case("jelly/a", "print 2", "1\n");
    let wanted = r#"WA   jelly/a
     line 1: expected "1", printed "2"
     input: inputs/jelly/a.in
       print 2
0 passed, 1 failed
"#;
    assert_eq!(report(&project, ""), wanted);
}

#[test]
fn an_interrupted_run_has_already_shown_its_cause() {
    let project = Project::new("cut short");
    project.case("jelly/a", "kill -TERM $JUDGE; sleep 600", "1\n");
    project.case("jelly/b", "echo 2", "1\n");
    project.script("obey", "exec sh");
    let outcome = run(&mut project.shell("export JUDGE=$$; exec ./run_all.sh --jelly obey"));
    let cause = "expected \"1\", printed \"2\"\n     input: inputs/jelly/b.in\n       echo 2\n";
    assert!(outcome.stdout.ends_with(cause), "{}", outcome.stdout);
}

#[test]
fn a_failing_case_whose_whole_name_is_the_word_is_shown_as_well() {
    let project = Project::new("whole name");
    project.case("jelly/1", "print 333", "1\n");
    project.case("jelly/10", "print 2", "1\n");
    project.case("jelly/11", "print 44", "1\n");
    for word in ["jelly/1", "1"] {
        let shown = report(&project, word);
        let times_shown = |name: &str| shown.matches(&format!("/jelly/{}.in\n", name)).count();
        assert_eq!(["1", "10", "11"].map(times_shown), [2, 2, 0], "{}", shown);
        assert!(shown.ends_with("0 passed, 3 failed\n"), "{}", shown);
    }
}

#[test]
fn each_case_that_cannot_be_judged_shows_its_own_reason() {
    let project = Project::new("two bad recipes");
    for shape in ["wibbly", "wobbly"] {
        project.file(&format!("inputs/jelly/{}.gen", shape), shape);
        project.file(&format!("expected/jelly/{}.out", shape), "1\n");
    }
    assert_run(&project.judge_planted(&[]), 0, 2, &["called \"wibbly\"", "called \"wobbly\""]);
}

#[test]
fn an_input_that_is_too_large_to_show_gets_its_start_shown() {
    let project = Project::new("large input");
    project.file("inputs/jelly/a.gen", "ones x=20 y=11 z=12 seed=1");
    project.file("expected/jelly/a.out", "1\n");
    project.case("cubes/a", &format!("13;{}\n", "*".repeat(2197)), "1\n");
    let jelly = "jelly/a.in\n       20 11 12\n       [cut: 2781 bytes in all]\n";
    let maze = format!("cubes/a.in\n       13;{}\n       [cut: 2201 bytes", "*".repeat(57));
    assert_run(&project.judge_planted(&["jelly/"]), 0, 1, &[jelly]);
    assert_run(&project.judge_planted(&["cubes/"]), 0, 1, &[&maze]);
}

#[test]
fn six_failures_are_named_and_the_rest_are_counted() {
    let project = Project::new("many failures");
    let six = "first: jelly/1 jelly/2 jelly/3 jelly/4 jelly/5 jelly/6";
    for (count, rest) in [(6, ""), (8, "\n     and 2 more")] {
        for number in 1..=count {
            project.case(&format!("jelly/{}", number), "print 2", "1\n");
        }
        let phrases = [&format!("{}{}\nslowest: ", six, rest), &format!("WA   jelly/{} ", count)];
        assert_run(&project.judge_planted(&[]), 0, count, &phrases.map(String::as_str));
    }
}

#[test]
fn the_names_are_wrapped_at_80_columns() {
    let project = Project::new("many names");
    let names = [("a", 50), ("b", 31), ("c", 32)].map(|(letter, count)| letter.repeat(count));
    for name in &names {
        project.case(&format!("jelly/{}", name), "print 2", "1\n");
    }
    let [a, b, c] = names;
    let list = format!("first: jelly/{}\n     jelly/{}\n     jelly/{}\nslowest: ", a, b, c);
    assert_run(&project.judge_planted(&[]), 0, 3, &[&list]);
}

#[test]
fn each_problem_has_its_own_first_failures_and_names_and_so_has_what_belongs_to_neither() {
    let project = Project::new("both wrong");
    for name in ["cubes/a", "cubes/b", "jelly/a"] {
        project.case(name, "print 2", "1\n");
    }
    project.file("inputs/cubes.in", "");
    let end = "
WA   cubes/a
     line 1: expected \"1\", printed \"2\"
     input: inputs/cubes/a.in
       print 2
failed, smallest first: cubes/a cubes/b

WA   jelly/a
     line 1: expected \"1\", printed \"2\"
     input: inputs/jelly/a.in
       print 2
failed, smallest first: jelly/a

BAD  inputs/cubes.in: not inputs/PROBLEM/NAME.in, NAME.gen or \
expected/PROBLEM/NAME.out, for cubes or jelly
failed, smallest first: cubes
0 passed, 4 failed
";
    let shown = report(&project, "");
    assert!(shown.ends_with(end), "{}", shown);
}
