//! The tiled search, kept up with one hunt, for whoever needs the next meal but not the path to it.

use crate::rules::{Leg, Move, Sea, TiledBfs};

/// It can lose a fish but not get one back, so an undo starts from the default again.
#[derive(Default)]
pub(crate) struct Lookout {
    tiled: Option<TiledBfs>,
    /// Since the latest move.
    found: Option<Leg>,
}

impl Lookout {
    pub fn follow(&mut self, made: Move) {
        self.found = None;
        if let Some(tiled) = self.tiled.as_mut().filter(|_| made.eaten.is_some()) {
            tiled.forget_fish(made.leg.to);
        }
    }

    pub fn nearest_meal(&mut self, sea: &Sea) -> Option<Leg> {
        if self.found.is_none() {
            self.found = self.tiled.get_or_insert_with(|| TiledBfs::new(sea)).nearest_meal(sea);
        }
        self.found
    }
}
