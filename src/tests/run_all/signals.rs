//! Interrupting and suspending the judge, and programs that are hard to stop.

use super::project::{assert_run, Project};
use crate::process::{End, Outcome, PATIENCE};
use crate::support::run;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::sync::mpsc::channel;
use std::thread;

/// A test that was started in the background inherits an ignored INT, which GNU's env can undo.
const JUDGE: &str = "export JUDGE=$$; reset='env --default-signal=INT'; $reset true 2>&- || reset=
    exec $reset ./run_all.sh --jelly attempt";

/// Judges a script, which holds a pipe open, and waits until none of it or its children is left.
/// If the project has a file `preamble`, the judge's bash reads that first.
fn judge_to_the_end(project: &Project, body: &str) -> Outcome {
    project.case("jelly/a", "", "1\n");
    project.script("attempt", &format!("exec 3>alive; {}", body));
    run(&mut project.shell("mkfifo alive"));

    // The pipe ends when the last process that holds it does.
    let alive = project.folder.join("alive");
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(fs::read(alive).unwrap()));
    let outcome = run(project.shell(JUDGE).env("BASH_ENV", "./preamble"));
    assert_eq!(receiver.recv_timeout(PATIENCE), Ok(Vec::new()));
    outcome
}

/// Sends the judge a signal while a program runs.
fn interrupt(signal: &str) -> End {
    let project = Project::new(signal);
    let outcome = judge_to_the_end(&project, &format!("sleep 600 & kill -{} $JUDGE; wait", signal));
    assert_eq!(fs::read_dir(project.folder.join("target/run_all")).unwrap().count(), 0);
    outcome.end
}

#[test]
fn a_late_program_that_ignores_signals_is_stopped_with_its_children() {
    let project = Project::with_time_limit("deaf");
    let outcome = judge_to_the_end(&project, "trap '' HUP INT QUIT TERM; sleep 600 & wait");
    assert_run(&outcome, 0, 1, &["TLE  jelly/a "]);
}

/// That takes in the meter, which then can't report.
#[test]
fn a_program_that_suspends_its_whole_group_is_stopped() {
    let project = Project::with_time_limit("frozen");
    assert_run(&judge_to_the_end(&project, "kill -STOP 0"), 0, 1, &["TLE  jelly/a "]);
}

/// Nothing is left to report its time, which mustn't be taken for a long one.
#[test]
fn a_program_that_kills_its_whole_group_has_crashed() {
    let outcome = judge_to_the_end(&Project::new("killed group"), "kill -KILL 0");
    assert_run(&outcome, 0, 1, &["RE   jelly/a ", "SIGKILL"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_is_stopped_for_its_memory_leaves_nothing_running() {
    let project = Project::new("runaway's children");
    project.build_planted("built");
    let outcome = judge_to_the_end(&project, "sleep 600 & echo hoard 3000 | ./built");
    assert_run(&outcome, 0, 1, &["MLE  jelly/a ", "stopped at 1 GB"]);
}

#[test]
fn stopping_the_judge_leaves_nothing_running() {
    assert_eq!(interrupt("TERM"), End::Status(143));
}

/// A shell leaves a loop only if its command died of the signal.
#[test]
fn ctrl_c_kills_the_judge_with_that_very_signal() {
    assert!(matches!(interrupt("INT"), End::Killed(status) if status.signal() == Some(2)));
}

/// The judge sends itself the signal as soon as its `wait` for the program is over.
#[test]
fn a_signal_just_after_a_program_has_ended_stops_the_child_that_it_left() {
    for signal in ["INT", "TERM", "HUP"] {
        let project = Project::new("left behind");
        project.file("preamble", &format!("wait() {{ builtin wait $1; kill -{} $$; }}", signal));
        assert_eq!(judge_to_the_end(&project, "sleep 600 &").stdout, "", "{}", signal);
    }
}

#[test]
fn a_pause_longer_than_the_time_limit_changes_no_verdict() {
    let project = Project::with_time_limit("paused");
    project.case("jelly/a", "", "1\n");
    project.script("attempt", "sleep 0.1; kill -STOP $JUDGE; echo $JUDGE >paused; echo 1");
    let wake = "mkfifo paused; (read judge <paused; sleep 3; kill -CONT $judge) &";
    assert_run(&run(&mut project.shell(&format!("{}\n{}", wake, JUDGE))), 1, 0, &[]);
}
