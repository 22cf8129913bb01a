//! What depends on the date: help that wears off, and the streak of daily puzzles.

use std::collections::BTreeMap;

use chrono::{Datelike, Local, NaiveDate};
use serde::{Deserialize, Serialize};

/// A date where the player is, written as 20261225.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Day(pub u64);

impl Day {
    pub fn today() -> Self {
        Local::now().date_naive().into()
    }

    fn before(self) -> Option<Self> {
        let [year, month, day] = [self.0 / 10_000, self.0 / 100 % 100, self.0 % 100];
        let date = NaiveDate::from_ymd_opt(year.try_into().ok()?, month as u32, day as u32)?;
        Some(date.pred_opt()?.into())
    }

    /// As 2026-12-25.
    pub fn date(self) -> String {
        format!("{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}

impl From<NaiveDate> for Day {
    fn from(date: NaiveDate) -> Self {
        Self(u64::from(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()))
    }
}

/// When a board's best route or next fish was last seen, and when a run last began since then.
/// Both only ever get later, so two windows agree whichever saves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HelpDays {
    pub seen: Day,
    pub begun: Day,
}

impl HelpDays {
    pub fn latest(self, other: Self) -> Self {
        Self { seen: self.seen.max(other.seen), begun: self.begun.max(other.begun) }
    }

    pub fn helps_the_run(self) -> bool {
        self.seen >= self.begun
    }
}

/// How far the player got with a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Daily {
    Begun,
    Solved,
}

/// The days in a row whose puzzles are solved. It is not broken until `today` is over.
pub(super) fn streak(days: &BTreeMap<Day, Daily>, today: Day) -> usize {
    let is_solved = |day: &Day| days.get(day) == Some(&Daily::Solved);
    let earlier = std::iter::successors(today.before(), |day| day.before());
    earlier.take_while(is_solved).count() + usize::from(is_solved(&today))
}
