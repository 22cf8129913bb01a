//! A whole hunt as a sequence of meals, with no app around it.

use super::{Cell, FishSize, Sea, TiledBfs};

/// One fish eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meal {
    /// Where the fish was.
    pub cell: Cell,
    /// The size of the fish.
    pub size: FishSize,
    /// Seconds swum since the meal before.
    pub distance: u32,
    /// Seconds since the start.
    pub time: u64,
}

/// The automatic shark's meals from some position on.
pub(crate) struct Meals {
    sea: Sea,
    search: TiledBfs,
}

impl Meals {
    pub fn new(sea: Sea) -> Self {
        Self { search: TiledBfs::new(&sea), sea }
    }

    /// The sea after the meals taken so far.
    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    #[allow(dead_code, reason = "only the command line meets it")]
    pub fn into_sea(self) -> Sea {
        self.sea
    }
}

impl Iterator for Meals {
    type Item = Meal;

    #[inline]
    fn next(&mut self) -> Option<Meal> {
        let leg = self.search.nearest_meal(&self.sea)?;
        let size = self.sea.swim(leg).ok()?.eaten?;
        Some(Meal { cell: leg.to, size, distance: leg.distance, time: self.sea.seconds() })
    }
}
