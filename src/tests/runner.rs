//! What the kit adds to the meter, which is tested through run_all.sh.

use crate::support::{scratch, write_script};
use kit::problem::Problem::Jelly;
use kit::runner::{Origin, Runner};
use kit::workshop::Workshop;
use std::fs;
use std::time::Duration;

#[test]
fn a_late_program_gives_no_run_and_its_workshop_leaves_nothing_behind() {
    let folder = scratch("workshop");
    let workshop = Workshop::new(&folder, "run").unwrap();
    let program = workshop.folder.join("late");
    write_script(&program, "echo 1; sleep 600");
    let input = workshop.write("input", b"").unwrap();
    let runner = Runner { program, origin: Origin::Given, problem: Jelly };
    assert!(runner.run(&input, Duration::from_millis(100)).unwrap().is_none());

    drop(workshop);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}
