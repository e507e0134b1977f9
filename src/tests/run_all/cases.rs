//! Finding and selecting the cases.

use super::project::{assert_run, Project};
use crate::support::{assert_says, run, write};

#[test]
fn each_program_gets_its_input_as_its_judge_gives_it() {
    let project = Project::new("delivery");
    project.case("cubes/a b", "count-arguments", "1\n");
    project.case("jelly/a", "count-arguments", "0\n");
    assert_run(&project.judge_planted(&[]), 2, 0, &["AC   cubes/a b ", "AC   jelly/a "]);
}

/// The program saves what it gets on standard input, and what is at the path that it gets.
#[test]
fn line_ends_are_made_plain_a_byte_order_mark_is_dropped_and_every_other_byte_arrives() {
    let project = Project::new("line ends");
    project.script("src/save", "cat >piped; cat \"$1\" >named; echo 1");
    for (saved, given) in [
        ("a\r\nb\r\n", "a\nb\n"),
        ("a\rb\r", "a\nb\n"),
        ("a\r\r\nb\n\r\n", "a\n\nb\n\n"),
        ("a\nb", "a\nb\n"),
        ("\u{feff}a \r\n\0b\0\r\n\\r\u{85}\0", "a \n\0b\0\n\\r\u{85}\0\n"),
        ("", ""),
    ] {
        project.case("cubes/a", saved, "1\n");
        assert_run(&project.judge(&["--cubes", "save"]), 1, 0, &[]);
        assert_eq!([project.read("src/piped"), project.read("src/named")], [given; 2]);
    }
}

#[test]
fn the_users_file_is_never_changed_and_is_the_one_that_a_failure_shows() {
    let project = Project::new("own file");
    project.case("cubes/a", "a\r\nb", "1\n");
    project.script("scribble", "echo scribble >\"$1\"");
    let outcome = run(&mut project.shell("./run_all.sh --cubes scribble"));
    assert_run(&outcome, 0, 1, &["input: inputs/cubes/a.in\n       a^M\n       b\n"]);
    assert_eq!(project.read("inputs/cubes/a.in"), "a\r\nb");
}

#[test]
fn hidden_files_and_litter_are_skipped() {
    let project = Project::new("litter");
    project.case("jelly/a", "print 1", "1\n");
    for litter in [".hidden", "a.in~", "#a.in#", "a.in.bak", "Thumbs.db", "desktop.ini"] {
        project.file(&format!("inputs/jelly/{}", litter), "");
        project.file(&format!("expected/{}", litter), "");
    }
    assert_run(&project.judge_planted(&[]), 1, 0, &[]);
}

#[test]
fn a_file_that_cannot_be_judged_fails_by_name() {
    let project = Project::new("strays");
    project.case("jelly/good", "print 1", "1\n");
    project.case("jelly/blank", "print ", "\u{feff} \u{a0}\r\n");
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
    let outcome = project.judge_planted(&[]);
    assert_run(&outcome, 1, strays.len() + 2, &strays);
    assert_run(&outcome, 1, strays.len() + 2, &["inputs/jelly/twice.in", "blank.out is empty"]);
}

#[test]
fn a_generated_input_is_never_reused_and_after_a_failure_is_kept_as_a_case() {
    let project = Project::new("recipes");
    project.file("inputs/jelly/a.gen", "ones x=2 y=1 z=1 seed=1\n");
    project.file("expected/jelly/a.out", "0\n");
    project.file("inputs/jelly/b.gen", "wobbly x=2 y=1 z=1 seed=1\n");
    project.file("expected/jelly/b.out", "no such order\n");
    let kept = "target/run_all/failed/jelly/a.in";
    project.file(kept, "print 0");
    let words = ["WA   jelly/a", kept, "BAD  jelly/b: ", "inputs/jelly/b.gen", "soft-core"];
    assert_run(&project.judge_planted(&[]), 0, 2, &words);
    assert_eq!(project.read(kept), "2 1 1\n1J\n");
    assert_run(
        &project.judge_planted(&[&format!("../{}", kept)]),
        0,
        1,
        &["line 1: expected \"0\""],
    );
}

#[test]
fn a_path_or_a_folder_selects_its_own_cases_wherever_they_lie() {
    let project = Project::new("paths");
    project.case("jelly/a", "print 1", "1\n");
    project.case("jelly/ab", "print 1", "2\n");
    project.file("src/inputs/jelly/a.in", "print 3");
    project.file("src/expected/jelly/a.out", "3\n");
    for path in ["../inputs/jelly/a.in", "../expected/jelly/a.out", "inputs/jelly/a.in"] {
        assert_run(&project.judge_planted(&[path]), 1, 0, &["AC   jelly/a "]);
    }
    assert_run(&project.judge_planted(&["--cases", "."]), 1, 0, &["AC   jelly/a "]);
}

#[test]
fn a_flat_folder_is_sorted_by_content_and_a_file_without_a_partner_fails() {
    let project = Project::new("flat");
    project.script("src/cubes", "echo maze");
    project.script("src/jelly", "echo jelly");
    project.script("src/data/a.out", "");
    for (file, contents) in [
        ("1.in", "\u{feff}\r\n1; \r\n"),
        ("1.out", "maze"),
        ("2 b.in", "1 1 1\r\nJ\r\n"),
        ("2 b.ans", "jelly"),
        ("init.yml", ""),
        ("inputs/3.in", ""),
    ] {
        project.file(&format!("src/data/{}", file), contents);
    }
    let judge = || project.judge(&["--cubes", "cubes", "--jelly", "jelly", "--cases", "data"]);
    assert_run(&judge(), 2, 0, &["AC   cubes/1 ", "AC   jelly/2 b "]);
    for file in ["4.in", "5.out", "6.ans", "7.in", "7.out"] {
        project.file(&format!("src/data/{}", file), "text");
    }
    let phrases = ["4.in: there is no 4.out", "5.out: there is no 5.in", "BAD  6.ans", "BAD  7.in"];
    assert_run(&judge(), 2, 4, &phrases);
}

/// A project with these files in `src/data`, and a program that answers 0.
fn with_data(name: &str, files: &[(&str, &str)]) -> Project {
    let project = Project::new(name);
    project.script("src/zero", "echo 0");
    for (file, contents) in files {
        project.file(&format!("src/data/{}", file), contents);
    }
    project
}

const JELLY: &str = "1 1 1\nJ\n";

#[test]
fn cases_in_subfolders_and_in_capitals_are_judged_under_their_own_names() {
    let project = with_data(
        "package",
        &[
            ("2.IN", JELLY),
            ("2.OUT", "1"),
            ("sample/1.in", JELLY),
            ("sample/1.Ans", "0"),
            ("secret/g1/1.in", JELLY),
            ("secret/g1/1.out", "1"),
        ],
    );
    std::os::unix::fs::symlink("..", project.folder.join("src/data/secret/up")).unwrap();
    let phrases = ["WA   jelly/2 ", "AC   jelly/sample/1 ", "WA   jelly/secret/g1/1 "];
    assert_run(&project.judge(&["--jelly", "zero", "--cases", "data"]), 1, 2, &phrases);
    assert_run(&project.judge(&["--jelly", "zero", "data/2.OUT"]), 0, 1, &phrases[..1]);
    let one = ["--jelly", "zero", "--cases", "data", "data/sample/1.in"];
    assert_run(&project.judge(&one), 1, 0, &phrases[1..2]);
}

#[test]
fn what_is_no_case_in_a_subfolder_is_no_fault_and_half_a_case_is_mentioned() {
    let project = with_data(
        "half cases",
        &[
            ("1.in", JELLY),
            ("1.out", "0"),
            ("build/log.out", "log"),
            ("build/Makefile.in", "all:"),
            ("more/alone.in", JELLY),
            ("more/other.in", "text"),
            ("more/other.out", "0"),
            ("build.in/notes", ""),
        ],
    );
    let outcome = project.judge(&["--jelly", "zero", "--cases", "data"]);
    assert_run(&outcome, 1, 0, &["passed over more/alone.in: ", "passed over more/other.in: "]);
    assert!(!outcome.stdout.contains("build"), "{}", outcome.stdout);
}

/// Each of these commands makes a path that not even root can read as a file.
const SPOILERS: [&str; 5] = ["ln -s gone", "ln -s .", "ln -s /proc/self/mem", "mkdir", "mkfifo"];

/// The subfolder's name must not make its case one of Cubes, which this run would leave out.
#[test]
fn an_input_that_has_an_answer_and_cannot_be_read_is_one_failure_at_any_depth() {
    let answers = [("a.ans", "0"), ("a.out", "0"), ("cubes/a.ans", "0")];
    for spoil in SPOILERS {
        let project = with_data("unreadable", &answers);
        project.file("expected/jelly/a.out", "0");
        let inputs = "src/data/a.in src/data/cubes/a.in inputs/jelly/a.in";
        let make = format!("mkdir -p inputs/jelly; for i in {}; do {} $i; done", inputs, spoil);
        assert_says(&run(&mut project.shell(&make)), 0, &[]);

        let flat = ["BAD  a.in: not a readable file", "BAD  cubes/a.in: not a readable file"];
        assert_run(&project.judge(&["--jelly", "zero", "--cases", "data"]), 0, 2, &flat);
        assert_run(&project.judge(&[]), 0, 1, &["BAD  inputs/jelly/a.in: not a readable file"]);
    }
}

#[test]
fn an_answer_that_is_there_and_cannot_be_read_is_not_called_missing() {
    for spoil in SPOILERS {
        let project = with_data("unreadable answer", &[("a.in", JELLY), ("more/b.in", JELLY)]);
        project.file("inputs/jelly/a.in", JELLY);
        let answers = "src/data/a.out src/data/more/b.ans expected/jelly/a.out";
        let make = format!("mkdir -p expected/jelly; for a in {}; do {} $a; done", answers, spoil);
        assert_says(&run(&mut project.shell(&make)), 0, &[]);

        let flat = ["a.in: a.out is not a readable file", ": more/b.ans is not a readable file"];
        assert_run(&project.judge(&["--jelly", "zero", "--cases", "data"]), 0, 2, &flat);
        let nested = "BAD  inputs/jelly/a.in: expected/jelly/a.out is not a readable file";
        assert_says(&project.judge(&[]), 1, &[nested]);
    }
}

#[test]
fn an_answer_that_is_not_plain_text_is_not_blamed_on_the_program() {
    let project = with_data("not text", &[("a.in", JELLY)]);
    project.file("inputs/jelly/a.in", JELLY);
    for answer in [&b"\xff\xfe0\0\r\0\n\0"[..], b"\x000\0\n", b"\x7fELF\x02\x01\x01\0"] {
        for (folder, file) in [("data", "a.out"), ("..", "expected/jelly/a.out")] {
            write(&project.folder.join("src").join(folder).join(file), answer);
            let outcome = project.judge(&["--jelly", "zero", "--cases", folder]);
            assert_run(&outcome, 0, 1, &["BAD  ", &format!(": {} is not plain text", file)]);
        }
    }
}

#[test]
fn a_wrong_answer_names_the_answer_file_only_if_there_are_two() {
    let project = with_data(
        "two answers",
        &[
            ("one.in", JELLY),
            ("one.ans", "1"),
            ("right.in", JELLY),
            ("right.ans", "0"),
            ("right.out", "1"),
            ("two.in", JELLY),
            ("two.ans", "1"),
            ("two.out", "0"),
        ],
    );
    let judge = |word| project.judge(&["--jelly", "zero", "--cases", "data", word]);
    assert_run(&judge("two"), 0, 1, &["the answer file that was used: data/two.ans\n"]);
    assert_run(&judge("one"), 0, 1, &["printed \"0\"\n     input: "]);
    assert_run(&judge("right"), 1, 0, &[]);
}

/// A search would select the second case, whose name contains the word.
#[test]
fn naming_a_file_searches_no_subfolders() {
    let files = [("1.in", JELLY), ("1.out", "0"), ("data/1.in.in", JELLY), ("data/1.in.out", "1")];
    assert_run(&with_data("one file", &files).judge(&["--jelly", "zero", "data/1.in"]), 1, 0, &[]);
}

#[test]
fn a_run_with_no_case_gives_the_one_reason() {
    let project = with_data("no case", &[("input1.txt", JELLY), ("output1.txt", "0")]);
    project.case("jelly/odd", JELLY, "0\n");
    project.file("inputs/outside-the-statement.txt", "jelly/odd: why\njelly/other: what\n");
    project.script("src/a.out", "");
    std::os::unix::fs::symlink("gone", project.folder.join("src/link.in")).unwrap();
    let layout = "NAME.in beside NAME.out or NAME.ans";
    for (arguments, reason) in [
        ("--cases data", layout),
        ("data/input1.txt", layout),
        ("bin/jelly.rs", "bin/jelly.rs is no input, and a program needs --cubes or --jelly"),
        ("./a.out", "a program needs --cubes or --jelly"),
        ("data", "data is a folder, which needs --cases"),
        ("link.in", "link.in is not a readable file"),
        ("o*", "has \"o*\" in its name"),
        ("--cubes zero --cases ..", "those are cases for --jelly\n"),
        ("--jelly zero ../inputs/jelly/odd.in", "statement\n       jelly/odd: why\n0 passed"),
    ] {
        let outcome = project.judge(&arguments.split(' ').collect::<Vec<_>>());
        assert_run(&outcome, 0, 1, &["BAD  no case to run: ", reason]);
        assert_eq!(outcome.stdout.contains(layout), reason == layout, "{}", outcome.stdout);
    }
}

#[test]
fn wrong_arguments_are_refused_and_help_is_given() {
    let project = Project::new("arguments");
    for arguments in [&["--fast"][..], &["--cases"], &["--cases", "nowhere"], &["a", "b"]] {
        assert_says(&project.judge(arguments), 2, &["--help"]);
    }
    assert_says(&project.judge(&["--help"]), 0, &["--cases DIR", "#!/bin/sh", "16 MB", "1 GB"]);
}
