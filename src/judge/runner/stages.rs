//! One judging, stage by stage: find a failure, shrink it, and name the mistake.

use std::time::{Duration, Instant};

use super::{
    archive, boards, diagnose,
    error::JudgeError,
    process::{self, Exit},
    program::{Program, Solution},
    shrink,
    trial::{FailureKind, Tester, Trial},
};
use crate::judge::Mistake;

const USUAL_CASES: usize = 272;
pub(crate) const USUAL_LIMIT: Duration = Duration::from_secs(2);
/// How many time limits each stage may take. With the runs that confirm time-outs, that is under a
/// minute at the usual limit. A shorter limit does not shorten the stages.
const FINDING: u32 = 10;
const SHRINKING: u32 = 7;
const DIAGNOSING: u32 = 6;
/// A program that times out only from this side up is slow, not stuck.
const LARGE_SIDE: usize = 10;

pub(crate) struct JudgeOptions {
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

#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Building,
    Testing { boards: usize },
    Shrinking,
    Diagnosing,
}

/// Whoever is waiting for the verdict.
pub(crate) trait Onlooker: Sync {
    fn stage_began(&self, stage: Stage);
    fn board_tested(&self);
}

pub(crate) fn judge(
    solution: &Solution,
    options: &JudgeOptions,
    onlooker: &impl Onlooker,
) -> Result<Judgement, JudgeError> {
    process::catch_interrupts();
    onlooker.stage_began(Stage::Building);
    let mut tester = Tester::new(Program::build(solution)?, options.limit, options.jobs);
    let after = |limits: u32| Instant::now() + options.limit.max(USUAL_LIMIT) * limits;

    let mut judgement =
        find(&mut tester, options, options.cases.is_none().then(|| after(FINDING)), onlooker)?;
    let Some(found) = judgement.failure.take() else {
        return Ok(judgement);
    };

    onlooker.stage_began(Stage::Shrinking);
    let mut failure = shrink::shrink(&mut tester, found.clone(), options.seed, after(SHRINKING))?;
    if failure.failure_kind() == Some(FailureKind::TimeOut) {
        let confirmed = Some(tester.alone(&failure.case)?)
            .filter(|trial| trial.failure_kind() == Some(FailureKind::TimeOut));
        judgement.too_slow = found.case.side() >= LARGE_SIDE
            && confirmed.as_ref().is_none_or(|trial| trial.case.side() >= LARGE_SIDE);
        failure = confirmed.unwrap_or(found);
    }

    onlooker.stage_began(Stage::Diagnosing);
    if failure.failure_kind() != Some(FailureKind::ExtraOutput) {
        judgement.diagnosis =
            diagnose::diagnose(&mut tester, &failure, options.seed, after(DIAGNOSING))?;
    }
    Ok(Judgement { failure: Some(failure), ..judgement })
}

/// Returns the first failure, but goes on past two kinds that a plain wrong answer matters more
/// than: extra output, and a time-out on a large board, after which only small boards are tried.
fn find(
    tester: &mut Tester,
    options: &JudgeOptions,
    until: Option<Instant>,
    onlooker: &impl Onlooker,
) -> Result<Judgement, JudgeError> {
    let generated = boards::generated(options.seed, options.cases.unwrap_or(USUAL_CASES));
    let fixed = boards::samples().chain(boards::traps()).chain(boards::heaviest());
    let mut cases: Vec<_> = fixed.chain(archive::failed_before()).chain(generated).collect();
    onlooker.stage_began(Stage::Testing { boards: cases.len() });

    let (mut judgement, mut noisy) = (Judgement::default(), false);
    loop {
        let (before, found) = tester.search(&cases, options.limit, until, |trial| {
            onlooker.board_tested();
            trial.failure_kind().is_some_and(|kind| !noisy || kind != FailureKind::ExtraOutput)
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
        match trial.failure_kind() {
            None => judgement.passed += 1,
            Some(FailureKind::ExtraOutput) => {
                noisy = true;
                judgement.failure.get_or_insert(trial);
            }
            Some(FailureKind::TimeOut) if trial.case.side() >= LARGE_SIDE => {
                cases.retain(|case| case.side() < LARGE_SIDE);
                judgement.failure = Some(trial);
            }
            Some(_) => return Ok(Judgement { failure: Some(trial), ..judgement }),
        }
    }
}
