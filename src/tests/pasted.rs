//! What holds for all three files that a person pastes: the two solutions and the variant.

use crate::input::{JELLY, JELLY_ANSWER, MAZES, MAZE_ANSWERS};
use crate::process::PATIENCE;
use crate::support::{
    answer, assert_refused, binary, command, example_path, root, run, scratch, write,
};
use kit::problem::Problem::{Cubes, Jelly};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::{fs, thread};

/// Each as a built program, with an input and its answers.
fn programs() -> [(PathBuf, &'static str, &'static str); 3] {
    [
        (binary(Cubes), MAZES, MAZE_ANSWERS),
        (binary(Jelly), JELLY, JELLY_ANSWER),
        (example_path("jelly_bricks"), JELLY, JELLY_ANSWER),
    ]
}

#[test]
fn no_answer_is_held_back_while_more_input_is_awaited() {
    for (program, input, answers) in programs() {
        for more in ["", "\n", " \r\n", "2;**"] {
            let mut child = command(&program).stdin(Stdio::piped()).spawn().unwrap();
            child.stdin.as_ref().unwrap().write_all([input, more].concat().as_bytes()).unwrap();
            let (mut stdout, (sender, receiver)) = (child.stdout.take().unwrap(), channel());
            let mut printed = vec![0; answers.len()];
            thread::spawn(move || sender.send(stdout.read_exact(&mut printed).map(|()| printed)));
            let printed = receiver.recv_timeout(PATIENCE);
            child.kill().and_then(|()| child.wait()).unwrap();
            assert_eq!(printed.unwrap().unwrap(), answers.as_bytes(), "before {:?}", more);
        }
    }
}

#[test]
fn the_file_that_is_named_is_read() {
    let path = scratch("named-file").join("my input");
    for (program, input, answers) in programs() {
        write(&path, input);
        assert_eq!(run(command(program).arg(&path)), answer(answers));
    }
}

#[test]
fn a_bad_argument_is_refused() {
    for (program, _, _) in programs() {
        let usage = format!("usage: {} [FILE]", program.file_stem().unwrap().to_string_lossy());
        let missing = r#"cannot open "no such\nfile""#;
        let table: [(&[&str], &str); 4] = [
            (&["-"], &usage),
            (&["--help"], &usage),
            (&["a", "b"], &usage),
            (&["no such\nfile"], missing),
        ];
        for (arguments, words) in table {
            assert_refused(&run(command(&program).args(arguments)), words);
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_failed_read_or_write_is_reported() {
    for (program, input, _) in programs() {
        assert_refused(&run(command(&program).arg("/")), ": Is a directory");
        let mut full = command(&program);
        full.stdout(fs::File::create("/dev/full").unwrap());
        assert_refused(&crate::support::pipe(&mut full, input.into()), "cannot write the answer: ");
    }
}

/// A pipe that may not be waited for gives what it holds, and then an error.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_read_that_fails_halfway_is_reported_as_that() {
    let script = r#"mkfifo pipe && exec <>pipe && printf %s "$1" >pipe &&
        dd iflag=nonblock count=0 status=none && exec "$0""#;
    for (program, input, _) in programs() {
        let mut shell = command("sh");
        shell.args(["-c", script]).arg(program).arg(&input[..18]);
        let outcome = run(shell.current_dir(scratch("failing-read")));
        assert_refused(&outcome, "(os error 11)");
        assert!(outcome.stderr.starts_with("cannot read "), "{}", outcome.stderr);
    }
}

/// An editor or a web form may save one as Windows-1252, and rustc takes only UTF-8.
#[test]
fn the_pasted_files_are_ascii() {
    for file in ["src/bin/cubes.rs", "src/bin/jelly.rs", "src/variants/jelly_bricks.rs"] {
        let source = fs::read_to_string(root().join(file)).unwrap();
        assert_eq!(source.lines().find(|line| !line.is_ascii()), None, "{}", file);
    }
}
