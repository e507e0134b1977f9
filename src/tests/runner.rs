//! How the kit runs programs, and tidies up after them.

use crate::process::PATIENCE;
use crate::support::{command, run, scratch, write, write_script};
use kit::problem::Problem::Jelly;
use kit::runner::{Origin, Runner};
use kit::workshop::Workshop;
use std::fs;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

/// Runs a script, and waits until nothing is left of the child that it starts first.
fn run_with_a_child(test: &str, body: &str, limit: Duration) -> Option<String> {
    let folder = scratch(test);
    let [script, input, alive] = ["script", "input", "alive"].map(|name| folder.join(name));
    write_script(&script, &format!("exec 3>\"${{0%/*}}/alive\"; sleep 600 &\n{}", body));
    write(&input, "");
    run(command("mkfifo").arg(&alive));
    // The pipe ends when the last process that holds it does.
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(fs::read(alive).unwrap()));
    let mut runner = Runner::new(&script, Origin::Given, Jelly, &input).unwrap();
    let printed = runner.run(limit).unwrap().map(|run| run.answer().unwrap());
    assert_eq!(receiver.recv_timeout(PATIENCE), Ok(Vec::new()));
    printed
}

#[test]
fn a_late_script_is_stopped_with_its_children() {
    assert_eq!(run_with_a_child("late", "echo 1; wait", Duration::from_secs(2)), None);
}

#[test]
fn a_child_that_outlives_the_program_is_stopped_and_not_waited_for() {
    let limit = Duration::from_secs(3600);
    assert_eq!(run_with_a_child("outliving", "echo 1", limit).as_deref(), Some("1\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_as_large_as_the_memory_limit() {
    assert_eq!(run_with_a_child("stack", "ulimit -s", PATIENCE).as_deref(), Some("262144\n"));
}

/// As when a Ctrl-Z catches it. Its status would otherwise look like a crash.
#[test]
fn a_suspended_program_has_not_ended() {
    assert_eq!(run_with_a_child("suspended", "kill -STOP 0", Duration::from_secs(2)), None);
}

/// `tail` holds a whole line in memory. Were it not stopped, it would get to the end of this one.
#[test]
#[cfg(target_os = "linux")]
fn a_runaway_is_stopped_with_its_children_long_before_its_time_is_up() {
    let body = "head -c 2000000000 /dev/zero | tail -n 1 | wc -c";
    assert_eq!(run_with_a_child("runaway", body, Duration::from_secs(3600)), None);
}

#[test]
fn a_workshop_leaves_nothing_behind() {
    let folder = scratch("workshop");
    Workshop::new(&folder, "run").unwrap().write("input", b"").unwrap();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}
