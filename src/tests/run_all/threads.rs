//! The limit on threads, which binds root only once the program runs as another user, and which
//! gives way where no program can start under it.

use super::project::{assert_run, Project};
use crate::support::{assert_says, lacks, run};

/// Tries a thread under the limit, behind the command in `$user`. The tests ask the system and not
/// the meter what they can run, so that a fault in the meter can't turn one off.
const TRY: &str = "echo thread 1 | $user sh -c 'ulimit -u 0 || ulimit -p 0; exec tmp/planted' 2>&1";

fn lacks_a_limit_on_threads() -> bool {
    let caps = "+dac_override,+kill";
    let nobody = format!("setpriv --reuid=65534 --inh-caps={0} --ambient-caps={0}", caps);
    let probe = format!("for user in '' '{}'; do {}; done | grep 'code: 11,'", nobody, TRY);
    lacks(&probe, "the limit on threads, which needs Linux and, for root, setpriv")
}

/// Under this umask, another user can neither enter the run's folder nor read its files.
#[test]
fn a_compiled_file_gets_no_thread_and_passes_if_it_can_do_without() {
    let project = Project::new("threads");
    if lacks_a_limit_on_threads() {
        return;
    }
    project.case("cubes/needs-64", "thread 64", "1\n");
    project.case("cubes/needs-256", "thread 256", "1\n");
    project.case("cubes/tries-16", "try-thread 16 and recurse 50", "1\n");
    project.case("cubes/tries-256", "try-thread 256 and hog 10", "1\n");
    let outcome = run(&mut project.shell("umask 077; ./run_all.sh"));
    assert_run(&outcome, 2, 2, &["AC   cubes/tries-16 ", "AC   cubes/tries-256 "]);
    for start in ["RE   cubes/needs-64 ", "RE   cubes/needs-256 "] {
        let verdict = outcome.stdout.lines().find(|line| line.starts_with(start)).expect(start);
        assert!(verdict.ends_with("DMOJ allows no thread and no child process"), "{}", verdict);
    }
}

/// Root gets a thread under any limit, so the program prints its limit too.
#[test]
fn a_built_program_stays_the_users_own_and_may_have_threads() {
    let project = Project::new("given threads");
    let ask = "id -u; ulimit -u 2>/dev/null || ulimit -p";
    let callers = run(&mut project.shell(ask)).stdout;
    project.case("jelly/a", &format!("thread 1 and launch {}", ask), &callers);
    assert_run(&project.judge_planted(&[]), 1, 0, &[]);
}

/// This setpriv starts any command, but as on a file system that hides the program from it.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_compiled_file_that_another_user_could_not_read_is_limited_as_the_callers_after_one_probe() {
    let project = Project::new("refusing file system");
    project.case("jelly/a", "try-thread 256 and hog 10", "1\n");
    project.case("jelly/b", "reserve 260", "1\n");
    let setpriv = r#"echo called >>log; program=$(echo target/run_all/run.*/jelly/program)
        mv $program hidden; shift 3; "$@"; status=$?; mv hidden $program; exit $status"#;
    project.script("bin/setpriv", setpriv);
    let outcome = run(&mut project.shell("PATH=$PWD/bin:$PATH ./run_all.sh"));
    assert_run(&outcome, 1, 1, &["AC   jelly/a ", "MLE  jelly/b "]);
    assert_eq!(project.read("log"), "called\n");
}

/// It could not end another user's program. Only root gets this thread.
#[test]
fn a_root_that_may_not_kill_keeps_the_program_as_its_own() {
    let project = Project::new("no kill");
    let without_kill = "setpriv --inh-caps -kill --bounding-set -kill";
    let probe = format!("user='{}'; {}", without_kill, TRY);
    if lacks(&probe, "a root that may not kill, which needs root and setpriv") {
        return;
    }
    project.case("jelly/a", "thread 1", "1\n");
    assert_run(&run(&mut project.shell(&format!("{} ./run_all.sh", without_kill))), 1, 0, &[]);
}

/// A library that starts a thread before `main`, as an emulator does.
const EARLY_THREAD: &str = "
    #include <pthread.h>
    #include <stdlib.h>

    static void *do_nothing(void *nothing) { return nothing; }

    __attribute__((constructor)) static void start_a_thread(void) {
        pthread_t thread;
        pthread_attr_t settings;
        pthread_attr_init(&settings);
        pthread_attr_setstacksize(&settings, STACK_MB << 20);
        if (pthread_create(&thread, &settings, do_nothing, NULL) != 0) abort();
        pthread_join(thread, NULL);
    }";

/// The small stack meets only the limit on threads. The large one meets that on reserved memory
/// too, which binds root as well. The second case is started from the meter's notes.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn a_limit_under_which_no_program_can_start_is_not_set() {
    let project = Project::new("early thread");
    project.file("src/bin/jelly.rs", "fn main() { println!(\"1\") }");
    project.case("jelly/a", "", "1\n");
    project.case("jelly/b", "", "1\n");
    project.file("early.c", EARLY_THREAD);
    // LD_PRELOAD takes no path with a space in it, but it does take a bare name.
    let judge = "LD_LIBRARY_PATH=$PWD:$LD_LIBRARY_PATH LD_PRELOAD=early.so ./run_all.sh";
    for stack_mb in ["1", "300"] {
        let build = "cc -shared -fPIC -pthread -DSTACK_MB=$0 early.c -o early.so";
        assert_says(&run(project.shell(build).arg(stack_mb)), 0, &[]);
        let outcome = run(&mut project.shell(judge));
        assert_run(&outcome, 2, 0, &[]);
        // A library that can't be loaded gets no more than a complaint.
        assert!(!outcome.stdout.contains("standard error"), "{}", outcome.stdout);
        assert_eq!(outcome.stderr, "");
    }
}
