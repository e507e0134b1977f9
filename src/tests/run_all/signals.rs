//! Interrupting and suspending the judge, and programs that are hard to stop.

use super::memory::peak;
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

const TIME_IS_UP: &str = "(cd target/run_all/run.* && : >stop)";

/// Judges a script, which holds a pipe open, and waits until none of it or its children is left.
fn judge_to_the_end(project: &Project, body: &str) -> Outcome {
    project.case("jelly/a", "", "1\n");
    project.script("attempt", &format!("exec 3>alive; {}", body));
    run(&mut project.shell("mkfifo alive"));

    // The pipe ends when the last process that holds it does.
    let alive = project.folder.join("alive");
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(fs::read(alive).unwrap()));
    let outcome = run(&mut project.shell(JUDGE));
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
    assert_run(&outcome, 0, 1, &["TLE  jelly/a ", "slowest: 1.800 s, jelly/a"]);
}

/// `timeout` takes itself and its child to a process group of their own.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_late_program_is_stopped_behind_timeout() {
    for wrapper in ["exec timeout 600 sh -c \"$late\"", "timeout 600 sh -c \"$late\"; :"] {
        let body = format!("late='{}; sleep 600'; {}", TIME_IS_UP, wrapper);
        assert_run(&judge_to_the_end(&Project::new("timeout"), &body), 0, 1, &["TLE  jelly/a "]);
    }
}

#[test]
fn a_child_that_outlives_the_program_is_stopped_and_not_waited_for() {
    assert_run(&judge_to_the_end(&Project::new("outliving"), "sleep 600 & echo 1"), 1, 0, &[]);
}

#[test]
fn a_program_that_suspends_its_whole_group_is_stopped() {
    let body = format!("{}; kill -STOP 0", TIME_IS_UP);
    assert_run(&judge_to_the_end(&Project::new("frozen"), &body), 0, 1, &["TLE  jelly/a "]);
}

#[test]
fn a_program_that_kills_its_whole_group_has_crashed() {
    let outcome = judge_to_the_end(&Project::new("killed group"), "kill -KILL 0");
    assert_run(&outcome, 0, 1, &["RE   jelly/a ", "SIGKILL"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_program_is_stopped_at_1_gb_and_leaves_nothing_running() {
    let body = "sleep 600 & echo hoard 3000 | timeout 600 src/planted";
    let outcome = judge_to_the_end(&Project::new("runaway"), body);
    assert_run(&outcome, 0, 1, &["MLE  jelly/a ", " MB  stopped at 1 GB\n"]);
    assert!((1024.0..2000.0).contains(&peak(&outcome)), "{}", outcome.stdout);
}

#[test]
fn stopping_the_judge_leaves_nothing_running() {
    assert_eq!(interrupt("TERM"), End::Status(143));
    assert_eq!(interrupt("HUP"), End::Status(143));
}

/// A shell leaves a loop only if its command died of the signal.
#[test]
fn ctrl_c_kills_the_judge_with_that_very_signal() {
    assert!(matches!(interrupt("INT"), End::Killed(status) if status.signal() == Some(2)));
}

#[test]
fn a_program_is_stopped_even_if_the_judge_is_killed_outright() {
    let outcome = judge_to_the_end(&Project::new("KILL"), "sleep 600 & kill -KILL $JUDGE; wait");
    assert!(matches!(outcome.end, End::Killed(_)), "{:?}", outcome);
}

#[test]
fn a_pause_longer_than_the_time_limit_changes_no_verdict() {
    let project = Project::with_time_limit("paused");
    project.case("jelly/a", "", "1\n");
    project.script("attempt", "sleep 0.1; kill -STOP $JUDGE; echo $JUDGE >paused; echo 1");
    let wake = "mkfifo paused; (read judge <paused; sleep 2; kill -CONT $judge) &";
    assert_run(&run(&mut project.shell(&format!("{}\n{}", wake, JUDGE))), 1, 0, &[]);
}
