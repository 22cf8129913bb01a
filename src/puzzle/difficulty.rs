//! What makes a level a puzzle, and how near a board is to being one.

use std::ops::RangeInclusive;

use crate::{
    level::Level,
    route::{Optimum, optimum},
};

/// The best time is at least this far under the automatic one.
const LEAST_GAP_PERCENT: u64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The fewest that every best route makes.
    pub fn sacrifices(self) -> u32 {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
        }
    }

    /// A small board may have fewer.
    pub(super) fn meals(self, cells: usize) -> RangeInclusive<usize> {
        let (fewest, most) = match self {
            Self::Easy => (5, 7),
            Self::Medium => (7, 9),
            Self::Hard => (8, 11),
        };
        fewest.min(cells / 4)..=most
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Times {
    pub automatic: u64,
    pub best: Optimum,
}

impl Times {
    /// `None` if the level has too many meals or too few.
    pub fn of(level: &Level, meals: RangeInclusive<usize>) -> Option<Self> {
        let hunt: Vec<_> = level.meals().collect();
        let automatic = hunt.last().filter(|_| meals.contains(&hunt.len()))?.time;
        Some(Self { automatic, best: optimum(&level.sea())? })
    }

    /// How far it is from a puzzle, which is 0.
    pub fn shortfall(self, difficulty: Difficulty) -> u64 {
        const PERCENT_PER_SACRIFICE: u64 = 12;
        let gap = 100 * (self.automatic - self.best.seconds) / self.automatic;
        let missing = match difficulty {
            Difficulty::Hard => difficulty.sacrifices().saturating_sub(self.best.sacrifices),
            _ => difficulty.sacrifices().abs_diff(self.best.sacrifices),
        };
        LEAST_GAP_PERCENT.saturating_sub(gap) + u64::from(missing) * PERCENT_PER_SACRIFICE
    }
}
