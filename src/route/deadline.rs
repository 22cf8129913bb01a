//! When to settle for the best route so far.

use std::time::Duration;

use crate::steps::pause;

#[derive(Clone, Copy)]
pub(super) struct Deadline<'a> {
    /// The time since the search began.
    pub elapsed: &'a (dyn Fn() -> Duration + Sync),
    pub limit: Duration,
}

impl Deadline<'_> {
    pub const NEVER: Self = Self { elapsed: &|| Duration::ZERO, limit: Duration::MAX };

    pub fn left(self) -> Duration {
        self.limit.saturating_sub((self.elapsed)())
    }

    /// It comes when this share of the time that is left has passed.
    pub fn share(self, share: f64) -> Self {
        let now = (self.elapsed)();
        Self { limit: now + self.limit.saturating_sub(now).mul_f64(share), ..self }
    }

    pub fn passed(self) -> bool {
        (self.elapsed)() >= self.limit
    }
}

/// Pauses after each so much work, since a pause or a look at the clock costs more than a small step.
#[derive(Default)]
pub(super) struct Pacer(usize);

impl Pacer {
    /// In cells searched, or the like. It is about a tenth of a millisecond.
    const STEP: usize = 8192;

    /// Returns whether it paused.
    pub async fn did(&mut self, work: usize) -> bool {
        self.0 += work;
        if self.0 < Self::STEP {
            return false;
        }
        self.0 = 0;
        pause().await;
        true
    }
}
