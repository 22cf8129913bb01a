//! When to settle for the best route so far.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Deadline<'a> {
    /// The time since the search began.
    pub elapsed: &'a (dyn Fn() -> Duration + Sync),
    pub limit: Duration,
}

impl Deadline<'_> {
    pub const NEVER: Self = Self { elapsed: &|| Duration::ZERO, limit: Duration::MAX };

    pub fn passed(self) -> bool {
        (self.elapsed)() >= self.limit
    }
}
