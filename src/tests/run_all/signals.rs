//! Interrupting and suspending the judge.

use super::project::{assert_run, Project};
use crate::process::{finish, End, PATIENCE};
use crate::support::run;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::sync::mpsc::channel;
use std::thread;

/// A test that was started in the background inherits an ignored INT, which GNU's env can undo.
const JUDGE: &str = "export JUDGE=$$; reset='env --default-signal=INT'; $reset true 2>&- || reset=
    exec $reset ./run_all.sh --jelly attempt";

/// Sends the judge a signal while a program runs, and waits until none of that program is left.
fn interrupt(signal: &str) -> End {
    let project = Project::new(signal);
    project.case("jelly/a", "", "1\n");
    project.script("attempt", &format!("exec 3>alive; sleep 600 & kill -{} $JUDGE; wait", signal));
    run(&mut project.shell("mkfifo alive"));
    // The pipe ends when the last process that holds it does.
    let (alive, (sender, receiver)) = (project.folder.join("alive"), channel());
    thread::spawn(move || sender.send(File::open(alive).unwrap().read(&mut [0]).unwrap()));
    let end = finish(project.shell(JUDGE).spawn().unwrap(), PATIENCE).unwrap().end;
    assert_eq!(receiver.recv_timeout(PATIENCE), Ok(0));
    assert_eq!(fs::read_dir(project.folder.join("target/run_all")).unwrap().count(), 0);
    end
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

#[test]
fn a_pause_longer_than_the_time_limit_changes_no_verdict() {
    let project = Project::with_time_limit("paused");
    project.case("jelly/a", "", "1\n");
    project.script("attempt", "sleep 0.1; kill -STOP $JUDGE; echo $JUDGE >paused; echo 1");
    let wake = "mkfifo paused; (read judge <paused; sleep 3; kill -CONT $judge) &";
    assert_run(&run(&mut project.shell(&format!("{}\n{}", wake, JUDGE))), 1, 0, &[]);
}
