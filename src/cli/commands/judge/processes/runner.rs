//! Runs a program on boards, several at a time.

use std::{
    panic::resume_unwind,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::{Duration, Instant},
};

use super::{
    error::JudgeError,
    process::{self, Finished},
    process_tree::end_strays,
    program::{Program, Solution},
    screening::Screening,
};
use crate::judge::{
    Case, Exit, Run, Stage, Trial,
    solution::{pace::Pace, prepared::BuildNotes},
    tester::{Manner, Patience, Runner},
};

pub(crate) struct RunOptions {
    pub limit: Option<Duration>,
    pub jobs: usize,
    pub is_thorough: bool,
}

/// Whoever is waiting for the verdict.
pub(crate) trait Onlooker: Sync {
    fn stage_began(&self, stage: Stage);
    fn board_tested(&self);
}

pub(crate) struct Processes<'a, O> {
    program: Program,
    pub pace: Pace,
    jobs: usize,
    onlooker: &'a O,
    stage_ends: Option<Instant>,
    /// Whether most of this stage's boards are likely to pass.
    expects_passes: bool,
    has_run: bool,
}

impl<'a, O: Onlooker> Processes<'a, O> {
    pub fn build(
        solution: &Solution,
        options: &RunOptions,
        onlooker: &'a O,
    ) -> Result<Self, JudgeError> {
        process::catch_interrupts();
        onlooker.stage_began(Stage::Building);
        let program = Program::build(solution)?;
        let pace = Pace::new(program.usual_limit(), options.limit, options.is_thorough);
        let jobs = options.jobs;
        Ok(Self {
            program,
            pace,
            jobs,
            onlooker,
            stage_ends: None,
            expects_passes: false,
            has_run: false,
        })
    }

    pub fn notes(&self) -> BuildNotes {
        self.program.built().map(|built| built.workshop.notes.clone()).unwrap_or_default()
    }

    fn screen(&self, cases: &[Case]) -> Result<Vec<bool>, JudgeError> {
        let Some(program) = self.program.built().filter(|_| self.expects_passes) else {
            return Ok(vec![false; cases.len()]);
        };
        let screening = Screening {
            program,
            limit: self.pace.limit,
            is_wanted: &|| !self.is_out_of_time(),
            on_pass: &|| self.onlooker.board_tested(),
        };
        screening.run(cases, self.jobs)
    }

    /// Each thread takes the next board that nobody has. Results may come in any order.
    fn run_side_by_side(
        &self,
        cases: &[Case],
        has_passed: &[bool],
        patience: Patience,
        last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<Done>, JudgeError> {
        let (next, first_last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(case) = cases.get(index) else { break };
                if has_passed[index] {
                    let trial = Trial {
                        case: case.clone(),
                        run: Run::reported(&case.expected().to_string()),
                    };
                    done.push(Done { index, trial, took: None, is_last: false });
                    continue;
                } else if index > 0 && self.is_out_of_time() {
                    break;
                }
                let is_wanted = || index < first_last.load(Ordering::Relaxed);
                let Finished { run, took, code } = self.program.run(
                    case,
                    Manner::Usual,
                    self.pace.limit_for(case, patience),
                    &is_wanted,
                )?;
                // What a shell, or cmd, returns for a command that it cannot find or run.
                if !self.has_run && index == 0 && matches!(code, Some(126 | 127 | 9009)) {
                    return Err(JudgeError::NotRunnable(run.stderr.trim().to_owned()));
                }
                self.onlooker.board_tested();
                let mut trial = Trial { case: case.clone(), run };
                let is_last = last(&trial);
                if is_last {
                    next.store(cases.len(), Ordering::Relaxed);
                    first_last.fetch_min(index, Ordering::Relaxed);
                } else {
                    trial.run.forget_bulk();
                }
                done.push(Done { index, trial, took: Some(took), is_last });
            }
            Ok(done)
        };
        thread::scope(|scope| {
            let threads: Vec<_> =
                (0..self.jobs.min(cases.len())).map(|_| scope.spawn(work)).collect();
            let mut done = Vec::new();
            for thread in threads {
                done.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            Ok(done)
        })
    }
}

struct Done {
    index: usize,
    trial: Trial,
    /// `None` if it had no process of its own.
    took: Option<Duration>,
    is_last: bool,
}

impl<O: Onlooker> Runner for Processes<'_, O> {
    type Error = JudgeError;

    fn begin(&mut self, stage: Stage) {
        self.stage_ends = self.pace.time_for(stage).map(|time| Instant::now() + time);
        self.expects_passes = stage.boards().is_some();
        self.onlooker.stage_began(stage);
    }

    fn is_out_of_time(&self) -> bool {
        self.stage_ends.is_some_and(|end| Instant::now() >= end)
    }

    async fn run(
        &mut self,
        cases: &[Case],
        patience: Patience,
        last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<Trial>, JudgeError> {
        let has_passed = self.screen(cases);
        let done =
            has_passed.and_then(|passed| self.run_side_by_side(cases, &passed, patience, last));
        end_strays();
        let mut done = done?;
        self.has_run = true;
        done.sort_by_key(|done| done.index);
        let mut trials = Vec::new();
        // Which boards were run after the last is up to chance, and the result must not be.
        for Done { index, trial, took, is_last } in done {
            if index > trials.len() {
                break;
            }
            if let Some(took) = took.filter(|_| trial.run.exit != Exit::TimedOut) {
                self.pace.note(&trial.case, took);
            }
            trials.push(trial);
            if is_last {
                break;
            }
        }
        Ok(trials)
    }

    async fn run_as(&mut self, case: &Case, manner: Manner) -> Result<Run, JudgeError> {
        let has_watcher = manner == Manner::Watched && self.program.add_watcher()?;
        let finished =
            self.program.run(case, manner, self.pace.limit_for_one(case, has_watcher), &|| true);
        end_strays();
        Ok(finished?.run)
    }
}
