//! How the kit runs programs, and tidies up after them.

use crate::support::{command, scratch, write};
use kit::process::{finish, has_ended, End, PATIENCE};
use kit::program::Workshop;
use std::fs;
use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

#[test]
fn a_late_script_is_stopped_with_its_children() {
    let mut child = command("sh").args(["-c", "(echo; sleep 600; :); :"]).spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap()).lines();
    stdout.next();
    assert!(matches!(finish(child, Duration::from_millis(200)).unwrap().end, End::Late(_)));
    // This one ends only once nothing holds the pipe open.
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(stdout.count()));
    assert_eq!(receiver.recv_timeout(PATIENCE), Ok(0));
}

#[test]
fn a_workshop_clears_those_of_ended_runs_only() {
    let (parent, mut ended) = (scratch("workshops"), command("true").spawn().unwrap());
    ended.wait().unwrap();
    // Nobody waits for this one, as happens in a container when Ctrl-C ends Cargo first.
    let mut zombie = command("true").spawn().unwrap();
    let begun = Instant::now();
    while !has_ended(zombie.id()) && begun.elapsed() < PATIENCE {}
    let running = format!("bench-{}", std::os::unix::process::parent_id());
    for name in [&format!("bench-{}", ended.id()), &format!("bench-{}", zombie.id()), &running] {
        write(&parent.join(name).join("input"), "");
    }
    drop(Workshop::new(&parent, "bench").unwrap());
    zombie.wait().unwrap();
    let left: Vec<_> =
        fs::read_dir(&parent).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, [running.as_str()]);
}
