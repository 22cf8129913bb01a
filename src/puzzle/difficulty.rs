//! What makes a level a puzzle, and how near a board is to being one.

use std::ops::RangeInclusive;

use crate::{
    level::Level,
    route::{Optimum, optimum},
    rules::Meals,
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

pub(super) struct Times {
    pub automatic: u64,
    pub best: Optimum,
    /// With a prize, whether a best route eats every fish that it could have.
    leaves_nothing: bool,
}

impl Times {
    /// `None` if the level has too many meals or too few, or a prize that is never eaten.
    pub fn of(level: &Level, meals: RangeInclusive<usize>) -> Option<Self> {
        let hunt: Vec<_> = Meals::new(level.sea().with_prize(None)).collect();
        let last = match level.prize {
            Some(prize) => hunt.iter().find(|meal| meal.cell == prize),
            None => hunt.last(),
        };
        let automatic = last.filter(|_| meals.contains(&hunt.len()))?.time;
        let best = optimum(&level.sea())?;
        Some(Self {
            automatic,
            leaves_nothing: level.prize.is_some() && best.order.len() == hunt.len(),
            best,
        })
    }

    /// How far it is from a puzzle, which is 0.
    pub fn shortfall(&self, difficulty: Difficulty) -> u64 {
        const PERCENT_PER_SACRIFICE: u64 = 12;
        let gap = 100 * (self.automatic - self.best.seconds) / self.automatic;
        let missing = match difficulty {
            Difficulty::Hard => difficulty.sacrifices().saturating_sub(self.best.sacrifices),
            _ => difficulty.sacrifices().abs_diff(self.best.sacrifices),
        };
        LEAST_GAP_PERCENT.saturating_sub(gap)
            + (u64::from(missing) + u64::from(self.leaves_nothing)) * PERCENT_PER_SACRIFICE
    }
}
