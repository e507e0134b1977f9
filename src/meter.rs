//! `meter REPORT COMMAND...` runs a program and measures its peak memory. run_all.sh and the kit
//! each compile this file alone.
//!
//! The file REPORT gets the peak in KB, and the meter exits with the program's status. If the peak
//! passes the cap, the word `stopped` follows it, and the meter exits at once. To end the program
//! is then up to the caller, which kills the whole process group after every run.

use std::ffi::OsString;
use std::os::raw::{c_int, c_long};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::mpsc::channel;
use std::time::Duration;
use std::{env, fs, io, thread};

/// Far above the memory limit, so that an endless recursion still gets to report its overflow.
const CAP_KB: u64 = 1048576;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Exit statuses, as a shell gives them.
const NOT_STARTED: i32 = 127;
const KILLED: i32 = 137;

fn main() {
    let arguments: Vec<OsString> = env::args_os().collect();
    let report = Path::new(&arguments[1]);
    let mut command = Command::new(&arguments[2]);
    command.args(&arguments[3..]);

    match measure(command, report) {
        Ok(status) => process::exit(status),
        Err(error) => {
            eprintln!("cannot run and measure {:?}: {}", arguments[2], error);
            process::exit(NOT_STARTED);
        }
    }
}

/// Writes the report, and returns the status to exit with.
fn measure(mut command: Command, report: &Path) -> io::Result<i32> {
    let mut program = command.spawn()?;
    let pid = program.id();
    // Unlike a process, a channel can be waited on for a limited time.
    let (sender, end) = channel();
    thread::spawn(move || sender.send(program.wait()));

    let mut peak_kb = 0;
    while peak_kb <= CAP_KB {
        if let Ok(status) = end.recv_timeout(BETWEEN_LOOKS) {
            peak_kb = peak_kb.max(peak_kb_of_the_ended());
            fs::write(report, format!("{}\n", peak_kb))?;
            return status.map(as_in_a_shell);
        }
        peak_kb = peak_kb.max(peak_kb_of_the_running(pid));
    }
    fs::write(report, format!("{} stopped\n", peak_kb))?;
    Ok(KILLED)
}

fn as_in_a_shell(status: ExitStatus) -> i32 {
    match status.signal() {
        Some(signal) => 128 + signal,
        None => status.code().unwrap_or(0),
    }
}

/// The largest peak of a process and its descendants, as Linux shows it. Elsewhere it is 0.
/// It follows the lists of children, since a scan of all processes can be slow enough for a TLE.
fn peak_kb_of_the_running(pid: u32) -> u64 {
    let status = read(&format!("/proc/{}/status", pid));
    let figure = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let own = figure.and_then(|figure| figure.trim().parse().ok()).unwrap_or(0);

    let list = read(&format!("/proc/{0}/task/{0}/children", pid));
    let children = list.split_whitespace().filter_map(|child| child.parse().ok());
    children.map(peak_kb_of_the_running).fold(own, u64::max)
}

/// Empty if the process has gone. Its name is in there, and may be cut in the middle of a letter.
fn read(path: &str) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// The largest peak of the program and the descendants that it has waited for. That leaves out the
/// child of a wrapper that was killed.
fn peak_kb_of_the_ended() -> u64 {
    /// C's `struct rusage`.
    #[repr(C)]
    #[derive(Default)]
    struct Usage {
        times: [c_long; 4],
        peak: c_long,
        room_for_the_rest: [c_long; 32],
    }
    extern "C" {
        fn getrusage(who: c_int, usage: *mut Usage) -> c_int;
    }
    const CHILDREN: c_int = -1;

    let mut usage = Usage::default();
    // SAFETY: it writes one `struct rusage`, and `Usage` is larger than that on every system.
    unsafe { getrusage(CHILDREN, &mut usage) };
    if cfg!(target_os = "macos") {
        usage.peak as u64 / 1024 // It counts bytes.
    } else {
        usage.peak as u64
    }
}
