//! The end of a run of several cases.

use super::project::{assert_run, Project};
use crate::support::run;

/// The report, with each verdict's line cut after the name, and less the slowest case.
fn report(project: &Project) -> String {
    let shown =
        run(&mut project.shell("./run_all.sh --cubes src/planted --jelly src/planted")).stdout;
    let lines = shown.lines().filter(|line| !line.starts_with("slowest: "));
    let cut = |line: &str| match line.split_once(" s  ") {
        Some((start, _)) => start.rsplit_once(' ').unwrap().0.trim_end().to_string(),
        None => line.to_string(),
    };
    lines.map(|line| cut(line) + "\n").collect()
}

#[test]
fn the_smallest_failure_of_each_verdict_is_shown_and_then_all_are_named_by_size() {
    let project = Project::new("report");
    project.case("cubes/large", "print 1000000", "1\n");
    project.file("inputs/jelly/alone.in", "");
    project.case("jelly/crash", "crash now", "1\n");
    project.case("jelly/right", "print 1", "1\n");
    project.case("jelly/small a", "print 3", "1\n");
    project.case("jelly/small b", "print 2", "1\n");
    let wanted = r#"WA   cubes/large
BAD  inputs/jelly/alone.in: there is no expected/jelly/alone.out
RE   jelly/crash
AC   jelly/right
WA   jelly/small a
WA   jelly/small b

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
failed, smallest first: jelly/small a jelly/small b jelly/crash cubes/large jelly/alone
1 passed, 5 failed
"#;
    assert_eq!(report(&project), wanted);
}

#[test]
fn the_names_are_wrapped() {
    let project = Project::new("many names");
    let names = ["a", "b", "c"].map(|letter| format!("jelly/{}", letter.repeat(40)));
    for name in &names {
        project.case(name, "print 2", "1\n");
    }
    let list = format!("first: {}\n     {} {}\nslowest: ", names[0], names[1], names[2]);
    assert_run(&project.judge_planted(&[]), 0, 3, &[&list]);
}
