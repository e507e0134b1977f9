//! run_all.sh, on copies of the project whose solutions are planted.rs.

use crate::support::{command, root, run, scratch, write};
use kit::process::{finish, Outcome, PATIENCE};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

struct Project {
    folder: PathBuf,
}

impl Project {
    fn new(name: &str) -> Project {
        let project = Project { folder: scratch(&format!("run all/{}", name)) };
        let copy = "mkdir -p src/bin && cp \"$0/run_all.sh\" . && cp -R \"$0/src/kit\" \"$0/src/tools\" src";
        assert_eq!(run(project.shell(copy).arg(root())).status, Some(0));
        project.file("src/bin/cubes.rs", include_str!("planted.rs"));
        project.file("src/bin/jelly.rs", include_str!("planted.rs"));
        project
    }

    fn file(&self, path: &str, contents: &str) {
        write(&self.folder.join(path), contents);
    }

    fn case(&self, name: &str, input: &str, expected: &str) {
        self.file(&format!("inputs/{}.in", name), input);
        self.file(&format!("expected/{}.out", name), expected);
    }

    fn shell(&self, script: &str) -> Command {
        let mut shell = command("sh");
        shell.args(["-c", script]).current_dir(&self.folder);
        shell
    }

    /// Runs it from another directory.
    fn judge(&self, arguments: &[&str]) -> Outcome {
        let mut judge = command(self.folder.join("run_all.sh"));
        run(judge.args(arguments).current_dir(self.folder.join("src")).env("CARGO_TARGET_DIR", "x"))
    }
}

#[track_caller]
fn assert_run(outcome: &Outcome, passed: usize, failed: usize, words: &[&str]) {
    let shown = format!("{}{}", outcome.stdout, outcome.stderr);
    assert!(shown.ends_with(&format!("\n{} passed, {} failed\n", passed, failed)), "{}", shown);
    assert_eq!(outcome.status, Some(i32::from(failed > 0)), "{}", shown);
    assert!(!shown.contains('\x1b'), "colour in a pipe: {}", shown);
    for words in words {
        assert!(shown.contains(words), "no {:?} in:\n{}", words, shown);
    }
}

#[test]
fn each_program_gets_its_input_as_its_judge_gives_it() {
    let project = Project::new("delivery");
    project.case("cubes/a b", "count-arguments", "1\n");
    project.case("jelly/a", "count-arguments", "0\n");
    project.file("inputs/jelly/.hidden", "");
    assert_run(&project.judge(&[]), 2, 0, &["AC   cubes/a b ", "AC   jelly/a ", "\nslowest: "]);
}

#[test]
fn each_fault_gets_its_verdict() {
    let project = Project::new("verdicts");
    for (name, input, words) in [
        (
            "cubes/wrong",
            "print 2",
            &["WA   cubes/wrong", "< 1\n", "> 2\n", "inputs/cubes/wrong.in"][..],
        ),
        ("jelly/crash", "crash", &["RE   jelly/crash", "exit status 3", "last words"]),
        ("jelly/slow", "sleep", &["TLE  jelly/slow", "slowest: 1.800 s, jelly/slow"]),
        ("cubes/flood", "flood", &["RE   cubes/flood"]),
    ] {
        project.case(name, input, "1\n");
        assert_run(&project.judge(&[name]), 0, 1, words);
    }
}

#[test]
fn memory_is_judged_where_time_can_measure_it() {
    let project = Project::new("memory");
    project.case("jelly/hog", "hog 260", "1\n");
    if run(&mut project.shell("env time -f%M true || env time -l true")).status == Some(0) {
        assert_run(&project.judge(&[]), 0, 1, &["MLE  jelly/hog"]);
    }
    let no_time = "mkdir bin && echo 'exit 1' >bin/time && chmod +x bin/time && PATH=$PWD/bin:$PATH ./run_all.sh";
    assert_run(&run(&mut project.shell(no_time)), 1, 0, &[" s         -\n"]);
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
    let same = ["\u{feff}1\n2\n", "1\r\n2\r\r\n", "1 \t\n2", "1\n2\n\n \n"];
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
fn a_file_that_cannot_be_judged_fails_by_name() {
    let project = Project::new("strays");
    project.case("jelly/good", "print 1", "1\n");
    project.case("jelly/blank", "print ", " \r\n");
    project.case("jelly/twice", "print 1", "1\n");
    let strays = [
        "inputs/jelly/twice.gen",
        "inputs/jelly/alone.in",
        "expected/cubes/alone.out",
        "inputs/jelly/good.txt",
        "inputs/jelly/good.out",
        "expected/jelly/good.in",
        "inputs/jelly/deeper/good.in",
        "inputs/jam/good.in",
        "inputs/good.in",
    ];
    strays.iter().for_each(|stray| project.file(stray, "1\n"));
    let outcome = project.judge(&[]);
    assert_run(&outcome, 1, strays.len() + 2, &strays);
    assert_run(&outcome, 1, strays.len() + 2, &["inputs/jelly/twice.in", "blank.out is empty"]);
}

#[test]
fn a_generated_input_is_kept_for_a_failure_and_never_reused() {
    let project = Project::new("recipes");
    project.file("inputs/jelly/a.gen", "ones x=2 y=1 z=1 seed=1\n");
    project.file("expected/jelly/a.out", "0\n");
    project.file("inputs/jelly/b.gen", "wobbly x=2 y=1 z=1 seed=1\n");
    project.file("expected/jelly/b.out", "no such order\n");
    let kept = "target/run_all/failed/jelly/a.in";
    project.file(kept, "print 0");
    let words = ["WA   jelly/a", kept, "BAD  inputs/jelly/b.gen", "soft-core"];
    assert_run(&project.judge(&[]), 0, 2, &words);
    assert_eq!(fs::read_to_string(project.folder.join(kept)).unwrap(), "2 1 1\n1J\n");
}

#[test]
fn a_compile_error_fails_even_after_a_good_run() {
    let project = Project::new("compile error");
    project.case("jelly/good", "print 1", "1\n");
    assert_run(&project.judge(&[]), 1, 0, &[]);
    project.file("src/bin/jelly.rs", "fn main() { oops }");
    assert_run(&project.judge(&[]), 0, 1, &["CE   src/bin/jelly.rs", "oops"]);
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

#[test]
fn cases_can_come_from_elsewhere_but_there_must_be_one() {
    let project = Project::new("selection");
    project.case("jelly/own", "print 1", "2\n");
    project.file("other cases/inputs/cubes/theirs.in", "print 1");
    project.file("other cases/expected/cubes/theirs.out", "1\n");
    assert_run(&project.judge(&["--cases", "../other cases"]), 1, 0, &["cubes/theirs"]);
    assert_run(&project.judge(&["o*"]), 0, 1, &["no case"]);
}

#[test]
fn wrong_arguments_are_refused_and_help_is_given() {
    let project = Project::new("arguments");
    for arguments in [&["--fast"][..], &["--cases"], &["--cases", "nowhere"], &["a", "b"]] {
        let outcome = project.judge(arguments);
        assert!(outcome.status == Some(2) && outcome.stderr.contains("--help"), "{:?}", outcome);
    }
    let help = project.judge(&["--help"]);
    assert!(help.status == Some(0) && help.stdout.contains("--cases DIR"), "{:?}", help);
}

/// TERM stands in for Ctrl-C, since a test started in the background inherits an ignored INT.
#[test]
fn stopping_the_judge_leaves_nothing_running() {
    let project = Project::new("stopped");
    project.case("jelly/a", &format!("linger {}", project.folder.display()), "1\n");
    let (judge, begun) = (project.shell("exec ./run_all.sh").spawn().unwrap(), Instant::now());
    while !project.folder.join("started").exists() && begun.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(10));
    }
    run(&mut project.shell(&format!("kill -TERM {}", judge.id())));
    assert_eq!(finish(judge, PATIENCE).unwrap().status, Some(143));
    project.file("stopped", "");
    thread::sleep(Duration::from_millis(300));
    assert!(!project.folder.join("survived").exists());
    assert_eq!(fs::read_dir(project.folder.join("target/run_all")).unwrap().count(), 0);
}
