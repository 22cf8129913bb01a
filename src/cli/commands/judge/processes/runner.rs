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
};
use crate::judge::{
    Case, Exit, Stage, Trial,
    solution::{pace::Pace, source::take_file_notice},
    tester::{Patience, Runner},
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
    has_run: bool,
    pub reads_a_file: bool,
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
        let pace = Pace::new(program.usual_limit, options.limit, options.is_thorough);
        let reads_a_file = program.needs_its_files(pace.limit)?;
        let jobs = options.jobs;
        Ok(Self { program, pace, jobs, onlooker, stage_ends: None, has_run: false, reads_a_file })
    }

    /// Each thread takes the next board that nobody has. Results may come in any order.
    fn run_side_by_side(
        &self,
        cases: &[Case],
        patience: Patience,
        last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<Done>, JudgeError> {
        let (next, first_last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = || {
            let mut done = Vec::new();
            while !(self.is_out_of_time() && next.load(Ordering::Relaxed) > 0) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(case) = cases.get(index) else { break };
                let is_wanted = || index < first_last.load(Ordering::Relaxed);
                let Finished { run, took, code } =
                    self.program.run(case, self.pace.limit_for(case, patience), &is_wanted)?;
                // What a shell, or cmd, returns for a command that it cannot find or run.
                if !self.has_run && index == 0 && matches!(code, Some(126 | 127 | 9009)) {
                    return Err(JudgeError::NotRunnable(run.stderr.trim().to_owned()));
                }
                self.onlooker.board_tested();
                let mut trial = Trial { case: case.clone(), run };
                let read_a_file = take_file_notice(&mut trial.run.stderr);
                let is_last = last(&trial);
                if is_last {
                    next.store(cases.len(), Ordering::Relaxed);
                    first_last.fetch_min(index, Ordering::Relaxed);
                } else {
                    trial.run.forget_bulk();
                }
                done.push(Done { index, trial, took, is_last, read_a_file });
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
    took: Duration,
    is_last: bool,
    read_a_file: bool,
}

impl<O: Onlooker> Runner for Processes<'_, O> {
    type Error = JudgeError;

    fn begin(&mut self, stage: Stage) {
        self.stage_ends = self.pace.time_for(stage).map(|time| Instant::now() + time);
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
        let done = self.run_side_by_side(cases, patience, last);
        end_strays();
        let mut done = done?;
        self.has_run = true;
        done.sort_by_key(|done| done.index);
        let mut trials = Vec::new();
        // Which boards were run after the last is up to chance, and the result must not be.
        for Done { trial, took, is_last, read_a_file, .. } in done {
            self.reads_a_file |= read_a_file;
            if trial.run.exit != Exit::TimedOut {
                self.pace.note(&trial.case, took);
            }
            trials.push(trial);
            if is_last {
                break;
            }
        }
        Ok(trials)
    }
}
