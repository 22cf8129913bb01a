//! Tries a program on boards, and remembers what it did.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::{Duration, Instant},
};

use super::{
    case::Case,
    error::JudgeError,
    process::{self, Exit, Run},
    program::Program,
};

/// A way of failing. Shrinking keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FailureKind {
    WrongAnswer,
    /// The last line is right, but there is more above it.
    ExtraOutput,
    TimeOut,
    Crash,
    TooMuchOutput,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub case: Case,
    pub run: Run,
}

impl Trial {
    /// The number on the last line of a run that ended well.
    pub(super) fn answer(&self) -> Option<u64> {
        let ended_well = matches!(self.run.exit, Exit::Ended(status) if status.success());
        let line = self
            .run
            .stdout
            .lines()
            .map(str::trim)
            .rfind(|line| !line.is_empty())
            .filter(|_| ended_well)?;
        line.parse().ok().filter(|number: &u64| number.to_string() == line)
    }

    pub fn failure_kind(&self) -> Option<FailureKind> {
        match self.run.exit {
            Exit::TimedOut => Some(FailureKind::TimeOut),
            Exit::TooMuchOutput => Some(FailureKind::TooMuchOutput),
            Exit::Ended(status) if !status.success() => Some(FailureKind::Crash),
            _ if self.answer() != Some(self.case.expected()) => Some(FailureKind::WrongAnswer),
            _ => self.run.stdout.split_whitespace().nth(1).map(|_| FailureKind::ExtraOutput),
        }
    }
}

/// What a finished run printed, without the bulk of its output.
pub(super) struct Sighting {
    pub case: Case,
    pub answer: Option<u64>,
    took: Duration,
}

pub(super) struct Tester {
    program: Program,
    pub limit: Duration,
    pub jobs: usize,
    /// Every run that ended by itself.
    pub seen: Vec<Sighting>,
}

impl Tester {
    pub fn new(program: Program, limit: Duration, jobs: usize) -> Self {
        Self { program, limit, jobs, seen: Vec::new() }
    }

    /// Long enough to tell a hang from a run on a small board, and usually far less than the limit.
    pub fn patience(&self) -> Duration {
        let mut times: Vec<_> = self.seen.iter().map(|seen| seen.took).collect();
        times.sort();
        times
            .get(times.len() / 2)
            .map_or(self.limit / 4, |usual| *usual * 4 + Duration::from_millis(150))
            .min(self.limit)
    }

    /// Runs one board with nothing else running, so that a time-out is the program's own.
    pub fn alone(&mut self, case: &Case) -> Result<Trial, JudgeError> {
        let run = process::run(self.program.command(), case.input(), self.limit)?;
        let trial = Trial { case: case.clone(), run };
        self.seen.extend(sighting(&trial));
        Ok(trial)
    }

    /// Runs boards side by side, in order, until one is `wanted` or `until` has passed. Returns how
    /// many came before that one, and the first that is wanted.
    pub fn search(
        &mut self,
        cases: &[Case],
        limit: Duration,
        until: Option<Instant>,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<(usize, Option<Trial>), JudgeError> {
        let next = AtomicUsize::new(0);
        let work = || {
            let (mut sightings, mut found) = (Vec::new(), None);
            while found.is_none() && until.is_none_or(|until| Instant::now() < until) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(case) = cases.get(index) else { break };
                let trial = Trial {
                    case: case.clone(),
                    run: process::run(self.program.command(), case.input(), limit)?,
                };
                sightings.push(sighting(&trial));
                if wanted(&trial) {
                    next.store(cases.len(), Ordering::Relaxed);
                    found = Some((index, trial));
                }
            }
            Ok::<_, JudgeError>((sightings, found))
        };
        let results: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.jobs.min(cases.len())).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| {
                    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        let (mut ran, mut finds) = (0, Vec::new());
        for result in results {
            let (sightings, found) = result?;
            ran += sightings.len();
            self.seen.extend(sightings.into_iter().flatten());
            finds.extend(found);
        }
        Ok(finds
            .into_iter()
            .min_by_key(|(index, _)| *index)
            .map_or((ran, None), |(index, trial)| (index, Some(trial))))
    }
}

fn sighting(trial: &Trial) -> Option<Sighting> {
    matches!(trial.run.exit, Exit::Ended(_)).then(|| Sighting {
        case: trial.case.clone(),
        answer: trial.answer(),
        took: trial.run.took,
    })
}
