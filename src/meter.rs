//! Runs a program within the limits, measures it, and ends it with all that it has started.
//! run_all.sh and the kit both run programs through it. src/helper.sh compiles this file alone.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::os::raw::{c_int, c_long};
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};
use std::{env, io, thread};

const USAGE: &str = "usage: meter FOLDER SECONDS {compiled,given} PROGRAM [ARGUMENT]

The program writes to FOLDER/stdout and FOLDER/stderr. Its time is up after SECONDS, or once there
is a FOLDER/stop, or once the meter's caller has gone. The meter then prints one line: the exit
status as a shell gives it, the seconds, the peak memory in KB, and in-time, late or runaway.";

// run_all.sh has these three too, and a test holds them equal.
const MEMORY_LIMIT_KB: u64 = 262144;
/// For any file that a program writes.
const OUTPUT_CAP_MB: u64 = 16;
/// Far above the memory limit, so that an endless recursion still gets to report its overflow.
const MEMORY_CAP_GB: u64 = 1;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// How long a killed program gets to die. One that belongs to another user never will.
const GRACE: Duration = Duration::from_secs(3);
/// Otherwise the user's RUST_MIN_STACK would decide.
const THREAD_STACK_BYTES: usize = 1 << 18;

const SIGKILL: c_int = 9;

fn main() -> io::Result<()> {
    let arguments: Vec<OsString> = env::args_os().collect();
    if arguments.len() < 5 {
        println!("{}", USAGE);
        return Ok(());
    }
    let folder = Path::new(&arguments[1]);
    let limit: f64 = arguments[2].to_string_lossy().parse().expect(USAGE);

    // A Ctrl-C or a Ctrl-Z mustn't leave the program unwatched.
    let caller = parent_id();
    lead_a_new_group()?;
    let is_called_off = || parent_id() != caller || folder.join("stop").exists();

    let way = if arguments[3] == "compiled" && cfg!(target_os = "linux") {
        way_for_a_compiled_file(&arguments[4], folder)?
    } else {
        Way::Given
    };
    let mut command = launcher(way);
    command.args(&arguments[4..]);
    command.stdout(new_file(&folder.join("stdout"))?);
    command.stderr(new_file(&folder.join("stderr"))?);

    let Report { status, seconds, peak_kb, ending } = measure(command, limit, is_called_off)?;
    println!("{} {:.3} {} {}", status, seconds.min(limit), peak_kb, ending);
    Ok(())
}

/// How a program is started.
#[derive(Clone, Copy)]
enum Way {
    /// As the user `nobody`, with a compiled file's limits.
    Nobody,
    /// As the caller, with those limits.
    Caller,
    /// As the caller, with only the limits for any program.
    Given,
}

/// The strictest way that works here. Some machines start a thread before every `main`, as an
/// emulator or a preloaded library may. A false pass is better there than failing every program.
fn way_for_a_compiled_file(program: &OsStr, folder: &Path) -> io::Result<Way> {
    for (way, note) in [(Way::Nobody, "as-nobody"), (Way::Caller, "as-caller")] {
        if works(way, program, &folder.join(note))? {
            return Ok(way);
        }
    }
    Ok(Way::Given)
}

/// Whether a trivial program starts in that way, and can open ours. It opens the file, since
/// `test -r` may leave the rights of `nobody` out of account.
///
/// A probe takes as long as a short run, so a note keeps the answer.
fn works(way: Way, program: &OsStr, note: &Path) -> io::Result<bool> {
    if let Ok(has_worked) = read(note).parse() {
        return Ok(has_worked);
    }
    let probe = launcher(way).args(["sh", "-c", ": <\"$0\""]).arg(program).output();
    let has_worked = matches!(probe, Ok(probe) if probe.status.success());
    fs::write(note, has_worked.to_string())?;
    Ok(has_worked)
}

/// A shell that sets the limits and then becomes the command in its arguments, or says why not.
fn launcher(way: Way) -> Command {
    let (mut shell, further_limits) = match way {
        Way::Nobody => (shell_of_nobody(), limits_for_a_compiled_file()),
        Way::Caller => (Command::new("sh"), limits_for_a_compiled_file()),
        Way::Given => (Command::new("sh"), Vec::new()),
    };
    let limits = [limits_for_any_program(), further_limits].concat();
    let script = format!("{{ {}; }} 2>/dev/null; exec \"$@\"", limits.join("; "));
    shell.args(["-c", &script, "sh"]);
    // SAFETY: the function makes one system call, which is allowed between fork and exec.
    unsafe { shell.pre_exec(lead_a_new_group) };
    shell
}

fn limits_for_any_program() -> Vec<String> {
    vec![
        "ulimit -c 0".to_string(),
        // In blocks of 512 bytes, which macOS's sh takes for twice as large.
        format!("ulimit -f {}", OUTPUT_CAP_MB * 2048),
        // At DMOJ the stack is just memory.
        format!("ulimit -S -s {} || ulimit -S -s \"$(ulimit -H -s)\"", MEMORY_LIMIT_KB),
    ]
}

/// DMOJ's limits on reserved memory and on threads, for a .rs file that we have compiled. Any other
/// program may be Java, a sanitizer build or a launcher, which can't run under them.
///
/// Its limit on address space, `ulimit -v`, must stay out. Wherever a thread does start, its stack
/// and glibc's arenas use the space up, and a right program is blamed. That limit also takes away
/// Rust's own message for a stack overflow.
fn limits_for_a_compiled_file() -> Vec<String> {
    vec![
        format!("ulimit -d {}", MEMORY_LIMIT_KB),
        // dash has -p for -u.
        "ulimit -u 0 || ulimit -p 0".to_string(),
        // A backtrace takes some 35 MB, and a panic hangs if the limits refuse it those.
        "unset RUST_BACKTRACE".to_string(),
    ]
}

/// A shell that runs as the user `nobody`, since the limit on threads doesn't bind root. It can
/// still use root's files. It asks for `kill` only so as to fail for a root that lacks that right,
/// and that could not end another user's program.
///
/// This takes root, util-linux's setpriv, those rights, and a file system that honours them.
fn shell_of_nobody() -> Command {
    let mut command = Command::new("setpriv");
    command.args([
        "--reuid=65534",
        "--inh-caps=+dac_override,+kill",
        "--ambient-caps=+dac_override,+kill",
        "sh",
    ]);
    command
}

/// Not the old file emptied, which a process that has got away could still write to.
fn new_file(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::create(path)
}

struct Report {
    status: i32,
    seconds: f64,
    peak_kb: u64,
    ending: &'static str,
}

fn measure(
    mut command: Command,
    limit: f64,
    is_called_off: impl Fn() -> bool,
) -> io::Result<Report> {
    let begun = Instant::now();
    let mut program = command.spawn()?;
    let pid = program.id() as c_int;
    // Unlike a process, a channel can be waited on for a limited time.
    let (sender, end) = channel();
    let waiter = thread::Builder::new().stack_size(THREAD_STACK_BYTES);
    waiter.spawn(move || sender.send(program.wait()))?;

    let cap_kb = MEMORY_CAP_GB * 1024 * 1024;
    let mut peak_kb = 0;
    loop {
        if let Ok(status) = end.recv_timeout(BETWEEN_LOOKS) {
            let seconds = begun.elapsed().as_secs_f64();
            send_sigkill(-pid); // Whatever it has left running in its group.
            let ending = if seconds > limit { "late" } else { "in-time" };
            peak_kb = peak_kb.max(peak_kb_of_the_ended());
            return Ok(Report { status: as_in_a_shell(status?), seconds, peak_kb, ending });
        }

        let seconds = begun.elapsed().as_secs_f64();
        let is_time_up = seconds > limit || is_called_off();
        let family = family_of(pid);
        peak_kb = family.iter().map(|&member| resident_kb(member)).fold(peak_kb, u64::max);
        if is_time_up || peak_kb > cap_kb {
            // Any of them may lead a group of its own, as `timeout` does.
            for member in family {
                send_sigkill(-member);
                send_sigkill(member);
            }
            let _ = end.recv_timeout(GRACE);
            let ending = if peak_kb > cap_kb { "runaway" } else { "late" };
            peak_kb = peak_kb.max(peak_kb_of_the_ended());
            return Ok(Report { status: 128 + SIGKILL, seconds, peak_kb, ending });
        }
    }
}

fn as_in_a_shell(status: ExitStatus) -> i32 {
    match status.signal() {
        Some(signal) => 128 + signal,
        None => status.code().unwrap_or(0),
    }
}

// ---- What Linux shows of a running process. Elsewhere it has no children and no memory. ----

/// A process and its descendants. It follows each thread's list of children, since a scan of all
/// processes can be slow enough for a TLE.
fn family_of(pid: c_int) -> Vec<c_int> {
    let mut family = vec![pid];
    let threads = fs::read_dir(format!("/proc/{}/task", pid)).into_iter().flatten();
    for thread in threads.flatten() {
        let children = read(&thread.path().join("children"));
        family.extend(children.split_whitespace().flat_map(str::parse).flat_map(family_of));
    }
    family
}

/// Not its peak, VmHWM, which gVisor lacks.
fn resident_kb(pid: c_int) -> u64 {
    let status = read(format!("/proc/{}/status", pid).as_ref());
    let figure = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    figure.and_then(|figure| figure.trim().parse().ok()).unwrap_or(0)
}

/// Empty if there is no such file, as for a process that has gone or a note not yet written.
/// A process's status has its name, which may be cut in the middle of a letter.
fn read(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

// ---- Calls to C ----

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
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn setpgid(pid: c_int, group: c_int) -> c_int;
}

/// The largest peak of the program and the descendants that it has waited for. That leaves out the
/// child of a wrapper that was killed.
fn peak_kb_of_the_ended() -> u64 {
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

/// A negative number stands for the group that the process leads, if there is one.
fn send_sigkill(pid: c_int) {
    // SAFETY: it takes only numbers.
    unsafe { kill(pid, SIGKILL) };
}

fn lead_a_new_group() -> io::Result<()> {
    // SAFETY: it takes only numbers.
    match unsafe { setpgid(0, 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
