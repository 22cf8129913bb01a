//! How long a runner waits, by the program's own speed on small boards. It reads no clock itself.

use std::time::Duration;

use crate::judge::{Case, Stage, tester::Patience};

/// Stages are measured in time limits, but in none shorter than this.
const SHORTEST_UNIT: Duration = Duration::from_secs(2);
/// Covers a busy machine, on which even a quick program is sometimes kept waiting.
const SLACK: Duration = Duration::from_millis(200);
/// How many times its usual time a program must take, to be plainly stuck.
const STUCK: u32 = 50;
const FOR_WATCHING: Duration = Duration::from_secs(8);

pub(crate) struct Pace {
    pub limit: Duration,
    /// How many times slower than the real judge the program may run here.
    pub slowness: u32,
    unit: Duration,
    /// Whether a number of boards was asked for, which is run in full however long that takes.
    is_thorough: bool,
    /// Of each run on a small board that ended by itself, in order of length.
    times: Vec<Duration>,
}

impl Pace {
    /// A limit that the user `chose` lengthens the stages too.
    pub fn new(usual: Duration, chosen: Option<Duration>, is_thorough: bool) -> Self {
        let unit = chosen.unwrap_or_default().max(SHORTEST_UNIT);
        Self { limit: chosen.unwrap_or(usual), slowness: 1, unit, is_thorough, times: Vec::new() }
    }

    pub fn note(&mut self, case: &Case, took: Duration) {
        if !case.is_large() {
            self.times.insert(self.times.partition_point(|&time| time < took), took);
        }
    }

    pub fn limit_for(&self, case: &Case, patience: Patience) -> Duration {
        let usual = self.times.get(self.times.len() / 2).copied();
        let slowest = self.times.last().copied().unwrap_or_default();
        let brief = usual.map_or(self.limit / 4, |usual| (usual * 4).max(slowest) + SLACK);
        // What usually takes a moment and now takes the whole limit is stuck, however slow this is.
        let is_quick = usual.is_some_and(|usual| usual * STUCK < self.limit);
        match patience {
            Patience::Brief if case.is_large() => self.limit,
            _ if case.is_large() => self.limit * self.slowness,
            Patience::Brief => brief.min(self.limit),
            Patience::Long => (brief * 3 + SLACK * 2).min(self.limit),
            Patience::Full if is_quick => self.limit,
            Patience::Full => self.limit * self.slowness,
        }
    }

    /// For a run that asks a question. A watcher slows a program down, but stops one that hangs.
    pub fn limit_for_one(&self, case: &Case, has_watcher: bool) -> Duration {
        if has_watcher { FOR_WATCHING } else { self.limit_for(case, Patience::Long) }
    }

    /// `None` for a stage that is always finished.
    pub fn time_for(&self, stage: Stage) -> Option<Duration> {
        let units = match stage {
            Stage::Building | Stage::Opening { .. } | Stage::Watching => return None,
            Stage::Searching { .. } if self.is_thorough => return None,
            Stage::Searching { .. } | Stage::TryingRules | Stage::Diagnosing => 10,
            Stage::Shrinking => 3,
        };
        Some(self.unit * units)
    }
}
