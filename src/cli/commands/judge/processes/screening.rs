//! Passes most boards quickly, by running many in one process where the runtime is slow to start.
//!
//! Only a right answer is believed from here. Any other board is run again in a process of its own.

use std::{
    fs,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{error::JudgeError, program::BuiltProgram};
use crate::judge::{Case, solution::source::SourceLanguage};

/// Fewer do not pay for the start.
const FEWEST_BOARDS: usize = 20;
/// Only for the process's guard. Each board has a limit of its own.
const LONGEST: Duration = Duration::from_secs(120);

pub(super) struct Screening<'a> {
    pub program: &'a BuiltProgram,
    /// The time limit. A board that needs a large part of it is left to a run of its own.
    pub limit: Duration,
    pub is_wanted: &'a (dyn Fn() -> bool + Sync),
    pub on_pass: &'a (dyn Fn() + Sync),
}

impl Screening<'_> {
    /// For each board, whether it was passed.
    pub fn run(&self, cases: &[Case], jobs: usize) -> Result<Vec<bool>, JudgeError> {
        let jobs = jobs.min(cases.len() / FEWEST_BOARDS).max(1);
        if cases.len() < FEWEST_BOARDS || self.program.commands.screening.is_none() {
            return Ok(vec![false; cases.len()]);
        }
        let has_failed = AtomicBool::new(false);
        let counts = thread::scope(|scope| {
            let start = |job| {
                let (share, has_failed) =
                    (cases.iter().skip(job).step_by(jobs).collect(), &has_failed);
                scope.spawn(move || self.count_passes(share, has_failed))
            };
            let threads: Vec<_> = (0..jobs).map(start).collect();
            let joined = threads.into_iter().map(|thread| thread.join());
            joined
                .map(|count| count.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect::<Result<Vec<_>, _>>()
        })?;
        Ok((0..cases.len()).map(|index| index / jobs < counts[index % jobs]).collect())
    }

    fn count_passes(
        &self,
        cases: Vec<&Case>,
        has_failed: &AtomicBool,
    ) -> Result<usize, JudgeError> {
        let folder = tempfile::tempdir_in(&self.program.workshop.folder)?;
        let boards = cases.iter().map(|case| format!("{}\n{}\n", case.expected(), case.input()));
        fs::write(folder.path().join("boards"), boards.collect::<String>())?;
        let mut command =
            self.program.command(self.program.commands.screening.as_deref().unwrap_or_default());
        command.arg(folder.path());
        // Python's wrapper stands in for every file, and Java's launcher writes the board here.
        if self.program.workshop.source.language == SourceLanguage::Java {
            command.current_dir(folder.path());
        }

        let progress = Mutex::new((0, Instant::now()));
        let look = || {
            let passed =
                folder.path().join("passed").metadata().map_or(0, |file| file.len() as usize);
            let (count, since) = &mut *progress.lock().unwrap_or_else(PoisonError::into_inner);
            while *count < passed.min(cases.len()) {
                (*count, *since) = (*count + 1, Instant::now());
                (self.on_pass)();
            }
            (*count, since.elapsed())
        };
        let is_wanted = || {
            let (count, waited) = look();
            let share = if cases.get(count).is_none_or(|case| case.is_large()) { 2 } else { 6 };
            waited < self.limit / share && (self.is_wanted)() && !has_failed.load(Ordering::Relaxed)
        };
        self.program.start(command, "", LONGEST, &is_wanted)?;
        let (count, _) = look();
        has_failed.fetch_or(count < cases.len(), Ordering::Relaxed);
        Ok(count)
    }
}
