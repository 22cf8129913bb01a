//! Tests someone's own solution: finds a board that breaks it, shrinks it, and names the mistake.

pub(crate) mod archive;
mod boards;
mod case;
mod diagnose;
mod family;
mod mistake;
mod model;
mod parting;
mod process;
mod program;
mod shrink;
mod trial;

use std::{
    io,
    path::PathBuf,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
pub(crate) use mistake::Mistake;
pub(crate) use model::{MistakenHunt, Model, Prediction};
pub(crate) use parting::{Parting, parting, shown_model};
pub(crate) use process::Exit;
use program::Program;
pub(crate) use program::Solution;
use trial::Tester;
pub(crate) use trial::{Fault, Trial};

const USUAL_CASES: usize = 272;
pub(crate) const USUAL_LIMIT: Duration = Duration::from_secs(2);
/// How many time limits each stage may take. With the runs that confirm time-outs, that is under a
/// minute at the usual limit. A shorter limit does not shorten the stages.
const FINDING: u32 = 10;
const SHRINKING: u32 = 7;
const DIAGNOSING: u32 = 6;
/// A program that times out only from this side up is slow, not stuck.
const LARGE_SIDE: usize = 10;

/// Why judging could not start, or go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum JudgeError {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("cannot tell the language of {}\n  = help: use a .py, .cpp, .c, .java, .rs or .js file, or pass a command with -c", .0.display())]
    UnknownLanguage(PathBuf),
    #[error(
        "`{0}` is not installed, or not on PATH\n  = help: install it, or pass your own command with -c"
    )]
    MissingTool(String),
    #[error("the solution does not compile with `{tool}`:\n{output}")]
    BuildFailed { tool: String, output: String },
    #[error("the command cannot be started: {0}")]
    NotRunnable(String),
    #[error("interrupted")]
    Interrupted,
    #[error("cannot run the solution: {0}")]
    Io(#[from] io::Error),
}

pub(crate) struct Settings {
    pub limit: Duration,
    pub jobs: usize,
    pub seed: u64,
    /// How many boards to generate. A number given here is run in full, however long that takes.
    pub cases: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Judgement {
    /// Boards answered rightly before the search ended.
    pub passed: usize,
    /// Boards left out for lack of time.
    pub skipped: usize,
    pub failure: Option<Trial>,
    pub diagnosis: Option<Mistake>,
    /// Right on every small board, but out of time on a large one.
    pub too_slow: bool,
}

pub(crate) fn judge(
    solution: &Solution,
    settings: &Settings,
    bar: &ProgressBar,
) -> Result<Judgement, JudgeError> {
    process::catch_interrupts();
    bar.set_message("Building");
    let mut tester = Tester::new(Program::build(solution)?, settings.limit, settings.jobs);
    let after = |limits: u32| Instant::now() + settings.limit.max(USUAL_LIMIT) * limits;

    bar.set_message("Testing");
    let mut judgement =
        find(&mut tester, settings, settings.cases.is_none().then(|| after(FINDING)), bar)?;
    let Some(found) = judgement.failure.take() else {
        return Ok(judgement);
    };

    bar.unset_length();
    bar.set_message("Shrinking");
    let mut failure = shrink::shrink(&mut tester, found.clone(), settings.seed, after(SHRINKING))?;
    if failure.fault() == Some(Fault::TimeOut) {
        let confirmed = Some(tester.alone(&failure.case)?)
            .filter(|trial| trial.fault() == Some(Fault::TimeOut));
        judgement.too_slow = found.case.side() >= LARGE_SIDE
            && confirmed.as_ref().is_none_or(|trial| trial.case.side() >= LARGE_SIDE);
        failure = confirmed.unwrap_or(found);
    }

    bar.set_message("Diagnosing");
    if failure.fault() != Some(Fault::ExtraOutput) {
        judgement.diagnosis =
            diagnose::diagnose(&mut tester, &failure, settings.seed, after(DIAGNOSING))?;
    }
    Ok(Judgement { failure: Some(failure), ..judgement })
}

/// Returns the first failure, but goes on past two kinds that a plain wrong answer matters more
/// than: extra output, and a time-out on a large board, after which only small boards are tried.
fn find(
    tester: &mut Tester,
    settings: &Settings,
    until: Option<Instant>,
    bar: &ProgressBar,
) -> Result<Judgement, JudgeError> {
    let generated = boards::generated(settings.seed, settings.cases.unwrap_or(USUAL_CASES));
    let fixed = boards::samples().chain(boards::traps()).chain(boards::heaviest());
    let mut cases: Vec<_> = fixed.chain(archive::failed_before()).chain(generated).collect();
    bar.set_length(cases.len() as u64);

    let (mut judgement, mut noisy) = (Judgement::default(), false);
    loop {
        let (before, found) = tester.search(&cases, settings.limit, until, |trial| {
            bar.inc(1);
            trial.fault().is_some_and(|fault| !noisy || fault != Fault::ExtraOutput)
        })?;
        judgement.passed += before;
        let Some(mut trial) = found else {
            return Ok(Judgement { skipped: cases.len() - before, ..judgement });
        };
        cases.drain(..=before);
        match trial.run.exit {
            Exit::TimedOut => trial = tester.alone(&trial.case)?,
            // What a shell returns for a command that it cannot find or run.
            Exit::Ended(status)
                if judgement.passed == 0 && matches!(status.code(), Some(126 | 127)) =>
            {
                return Err(JudgeError::NotRunnable(trial.run.stderr.trim().to_owned()));
            }
            _ => {}
        }
        match trial.fault() {
            None => judgement.passed += 1,
            Some(Fault::ExtraOutput) => {
                noisy = true;
                judgement.failure.get_or_insert(trial);
            }
            Some(Fault::TimeOut) if trial.case.side() >= LARGE_SIDE => {
                cases.retain(|case| case.side() < LARGE_SIDE);
                judgement.failure = Some(trial);
            }
            Some(_) => return Ok(Judgement { failure: Some(trial), ..judgement }),
        }
    }
}
