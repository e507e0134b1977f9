//! Decides whether a program fails on an input, from a quick run of our own and one of run_all.sh.
//! A wrong answer or a crash counts even if only one of the two sees it. Slowness needs both,
//! and too much memory needs the script.

use crate::grid::Grid;
use crate::judge::{Judge, Verdict};
use crate::output;
use crate::runner::{Origin, Run, Runner, MEMORY_LIMIT_KB, STDERR_LIMIT_BYTES, TIME_LIMIT};
use crate::shrink::shrink;
use crate::tool::{self, Fallible};
use crate::workshop::{is_rust, Workshop};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Failure {
    pub grids: Vec<Grid>,
    /// What the script says of it.
    pub words: String,
    pub recurrence: Recurrence,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Recurrence {
    /// No run on this input has passed, though they may have failed in different ways.
    EveryRun,
    /// One run on this input has passed.
    SomeRuns,
}

/// How a quick run looks. It costs two processes, where the script costs twenty.
enum Glance {
    Right,
    /// Too slow, or too large.
    Costly,
    /// A wrong answer, a crash, or too much on standard error.
    Wrong(Run),
}

pub struct Inquiry<'a> {
    judge: Judge<'a>,
    runner: Runner,
    input: PathBuf,
}

impl<'a> Inquiry<'a> {
    pub fn new(judge: Judge<'a>, workshop: &mut Workshop) -> Fallible<Inquiry<'a>> {
        let input = workshop.folder.join("input.in");
        let runner = if is_rust(judge.program) {
            let program = workshop.compile(judge.program)?;
            Runner { program, origin: Origin::Compiled, problem: judge.problem }
        } else {
            // A bare name would be looked up on the PATH.
            let program = Path::new(".").join(judge.program);
            Runner { program, origin: Origin::Given, problem: judge.problem }
        };
        Ok(Inquiry { judge, runner, input })
    }

    /// Asks the script only if the quick run doesn't look right.
    pub fn examine(&self, grids: &[Grid]) -> Fallible<Option<Failure>> {
        match self.glance(grids)? {
            Glance::Right => Ok(None),
            glance => self.weigh(grids, glance, self.judge.verdict(grids)?),
        }
    }

    /// For an input on which the script has given its verdict already.
    pub fn follow_up(&self, grids: &[Grid], verdict: Verdict) -> Fallible<Option<Failure>> {
        let glance = self.glance(grids)?;
        self.weigh(grids, glance, verdict)
    }

    /// A failure on a smaller input, or else the same one.
    pub fn make_small(&self, found: Failure) -> Fallible<Failure> {
        let problem = self.judge.problem;
        let small = shrink(problem, &found.grids, |smaller| match self.glance(smaller)? {
            Glance::Right => Ok(None),
            glance => Ok(Some(glance)),
        })?;
        let failure = match small {
            Some((small, glance)) => self.weigh(&small, glance, self.judge.verdict(&small)?)?,
            None => None,
        };
        Ok(failure.unwrap_or(found))
    }

    fn glance(&self, grids: &[Grid]) -> Fallible<Glance> {
        let problem = self.judge.problem;
        fs::write(&self.input, problem.write(grids))?;
        let run = match self.runner.run(&self.input, TIME_LIMIT)? {
            Some(run) => run,
            None => return Ok(Glance::Costly),
        };
        let is_right = |answer: String| output::same_lines(&answer, &problem.answers(grids));
        if !run.answer().map_or(false, is_right) || run.stderr.len() > STDERR_LIMIT_BYTES {
            Ok(Glance::Wrong(run))
        } else if run.peak_kb > MEMORY_LIMIT_KB {
            Ok(Glance::Costly)
        } else {
            Ok(Glance::Right)
        }
    }

    /// What the two opinions come to. A failure is shown as its `Recurrence`.
    ///
    /// ```text
    /// glance \ verdict   Accepted   Slow       Failed
    /// Right              nothing    a remark   SomeRuns**
    /// Costly             a remark   EveryRun   EveryRun
    /// Wrong              SomeRuns*  EveryRun*  EveryRun
    /// ```
    ///
    /// *Only if the script, shown what the quick run did, objects to it.
    /// **EveryRun for an MLE, since only the script sees globals that are never touched.
    fn weigh(&self, grids: &[Grid], glance: Glance, verdict: Verdict) -> Fallible<Option<Failure>> {
        let (objection, recurrence) = match (glance, verdict) {
            (Glance::Right, Verdict::Accepted) => return Ok(None),
            (Glance::Right, Verdict::Slow(_)) | (Glance::Costly, Verdict::Accepted) => {
                tool::remark(
                    "one run was too slow or too large, but another on the same input was not",
                );
                return Ok(None);
            }
            (Glance::Right, Verdict::Failed(words)) if !words.starts_with("MLE") => {
                (Some(words), Recurrence::SomeRuns)
            }
            (Glance::Wrong(run), Verdict::Accepted) => {
                (self.judge.objection_to(&run, grids)?, Recurrence::SomeRuns)
            }
            (Glance::Wrong(run), Verdict::Slow(_)) => {
                (self.judge.objection_to(&run, grids)?, Recurrence::EveryRun)
            }
            (Glance::Costly, Verdict::Slow(words)) | (_, Verdict::Failed(words)) => {
                (Some(words), Recurrence::EveryRun)
            }
        };
        Ok(objection.map(|words| Failure { grids: grids.to_vec(), words, recurrence }))
    }
}
