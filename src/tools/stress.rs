//! Looks for a small input on which a program fails. It only suspects: run_all.sh judges.

use kit::case::Case;
use kit::grid::{Grid, Point};
use kit::inquiry::{Failure, Inquiry, Recurrence};
use kit::judge::Judge;
use kit::problem::Problem;
use kit::project;
use kit::tool::{self, Fallible, Fault};
use kit::workshop::{is_rust, Workshop};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Instant;

const USAGE: &str = "usage: cargo run --example stress {cubes,jelly} PROGRAM [--seconds N]

Runs PROGRAM against the reference solver on random inputs within the statement, for N seconds or
else ten. The inputs are the same on every run. Small ones come first, and few reach full size.

PROGRAM is run as ./run_all.sh runs it, with the same limits and caps. A .rs file is taken as it is
at the start, so you may go on editing it. The script judges the first input, and any that looks
wrong, slow or too large. These count as a failure:
  - a wrong answer or a crash, even if the same input passes on another run
  - an MLE from the script
  - slowness, but only if it repeats

A failing input is made smaller, shown and saved under target/stress, and the exit status is 1.
If there is none, it is 0.";

const SECONDS_FLAG: &str = "--seconds";
const USUAL_SECONDS: f64 = 10.0;
const SHOWN_INPUT_BYTES: usize = 30_000;
const UNSTEADY: &str = "\
The same input passed on another run, so the saved case may pass too. Look for what differs between
runs, such as the order of a hash table, or memory that is never initialised.
";

fn main() {
    tool::main(USAGE, &[SECONDS_FLAG], stress)
}

fn stress(arguments: &[OsString]) -> Result<i32, Fault> {
    let options = Options::parse(arguments).ok_or(Fault::Usage)?;
    let folder = project::root()?.join("target/stress");
    let mut workshop = Workshop::new(&folder, "run")?;

    let (failure, progress) = search(&options, &mut workshop)?;
    match failure {
        Some(failure) => {
            show_failure(&failure, options.problem, progress.tried)?;
            save_failure(&failure, options.problem, &folder)?;
            Ok(1)
        }
        None => {
            show_coverage(&options, &progress)?;
            Ok(0)
        }
    }
}

struct Options {
    problem: Problem,
    program: PathBuf,
    seconds: f64,
}

impl Options {
    fn parse(arguments: &[OsString]) -> Option<Options> {
        let mut words = arguments.to_vec();
        let mut seconds = USUAL_SECONDS;
        if let Some(flag) = words.iter().position(|word| word == SECONDS_FLAG) {
            seconds = words.get(flag + 1)?.to_str()?.parse().ok()?;
            words.drain(flag..=flag + 1);
        }
        if seconds <= 0.0 || !seconds.is_finite() {
            return None;
        }

        match &words[..] {
            [name, program] if program != SECONDS_FLAG => {
                let problem = Problem::named(name)?;
                Some(Options { problem, program: PathBuf::from(program), seconds })
            }
            _ => None,
        }
    }
}

/// Tries inputs until one fails, which it makes small, or until the time is up.
fn search(options: &Options, workshop: &mut Workshop) -> Fallible<(Option<Failure>, Progress)> {
    let problem = options.problem;
    // The script compiles a .rs file for each verdict, and the user may edit theirs meanwhile.
    let mut program = options.program.clone();
    if is_rust(&program) && program.is_file() {
        program = workshop.copy(&program)?;
    }
    let judge = Judge { program: &program, problem, folder: workshop.folder.join("case") };

    // The script goes first, since only it can say why a program can't be started.
    let first = problem.random_input(0);
    let verdict = match judge.verdict(&first) {
        Ok(verdict) => verdict,
        Err(words) => return Err(name_the_original(&words.to_string(), &program, options)?.into()),
    };
    let inquiry = Inquiry::new(judge, workshop)?;
    let mut failure = inquiry.follow_up(&first, verdict)?;

    let mut progress = Progress::new();
    progress.count(&first);
    while failure.is_none() && progress.begun.elapsed().as_secs_f64() < options.seconds {
        progress.remark_each_second();
        let grids = problem.random_input(progress.tried);
        progress.count(&grids);
        failure = inquiry.examine(&grids)?;
    }

    if let Some(found) = failure {
        failure = Some(inquiry.make_small(found)?);
    }
    Ok((failure, progress))
}

/// Puts the user's file in the place of its copy, which the script names from the project's root.
fn name_the_original(words: &str, copy: &Path, options: &Options) -> Fallible<String> {
    let shown = copy.strip_prefix(project::root()?).unwrap_or(copy);
    let verdict = |file: &Path| format!("CE   {}\n", file.display());
    Ok(words.replacen(&verdict(shown), &verdict(&options.program), 1))
}

struct Progress {
    begun: Instant,
    /// The last second that has had its remark.
    remarked: u64,
    tried: usize,
    largest: Point,
}

impl Progress {
    fn new() -> Progress {
        Progress { begun: Instant::now(), remarked: 0, tried: 0, largest: [0; 3] }
    }

    fn count(&mut self, input: &[Grid]) {
        self.tried += 1;
        for grid in input {
            if grid.cells.len() > self.largest.iter().product() {
                self.largest = grid.size;
            }
        }
    }

    fn remark_each_second(&mut self) {
        let second = self.begun.elapsed().as_secs();
        if second > self.remarked {
            self.remarked = second;
            tool::remark(&format!("{:2} s: {} inputs passed", second, self.tried));
        }
    }
}

fn show_coverage(options: &Options, progress: &Progress) -> Fallible<()> {
    let [x, y, z] = progress.largest;
    let largest = format!("{} x {} x {}", x, y, z);
    tool::report(format!("no failure in {} inputs, the largest {}\n", progress.tried, largest))?;

    let program = as_one_word(&options.program.to_string_lossy());
    let command = format!("./run_all.sh --{} {}", options.problem.name(), program);
    tool::report(format!("for full size, run {}\n", command))?;
    Ok(())
}

/// A path as it must be typed in a shell.
fn as_one_word(path: &str) -> String {
    if path.chars().all(|letter| letter.is_alphanumeric() || "./-_".contains(letter)) {
        return path.to_string();
    }
    format!("'{}'", path.replace('\'', r"'\''"))
}

fn show_failure(failure: &Failure, problem: Problem, number: usize) -> Fallible<()> {
    tool::report(format!("input {} fails:\n", number))?;
    let input = problem.write(&failure.grids);
    if input.len() <= SHOWN_INPUT_BYTES {
        tool::report(input)?;
    } else {
        tool::report("(it is too large to show)\n")?;
    }

    tool::report(format!("{}\n", failure.words))?;
    if failure.recurrence == Recurrence::SomeRuns {
        tool::report(UNSTEADY)?;
    }

    let drawings: Vec<String> =
        failure.grids.iter().zip(1..).map(|(grid, number)| problem.show(grid, number)).collect();
    tool::report(drawings.join("\n"))?;
    Ok(())
}

fn save_failure(failure: &Failure, problem: Problem, folder: &Path) -> Fallible<()> {
    let input = problem.write(&failure.grids);
    let saved = Case::save(folder, problem, &Case::name_for(&input), &input)?.path;
    let shown = saved.strip_prefix(env::current_dir()?).unwrap_or(&saved);
    tool::report(format!("saved as {}\n", shown.display()))?;
    Ok(())
}
