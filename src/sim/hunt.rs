//! The state of the hunt that is going on.

use bevy::prelude::*;

use crate::rules::{Ending, History, Meal, Sea, TiledBfs};

/// Who decides where the shark goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pilot {
    #[default]
    Solver,
    Player,
}

/// The hunt so far.
#[derive(Resource, Default)]
pub struct Hunt {
    pub(crate) history: History,
    pub(crate) pilot: Pilot,
    pub(super) ending: Option<Ending>,
    /// The fast search, for as long as it has been asked about every meal.
    pub(super) tiled: Option<TiledBfs>,
    /// Counts meals eaten and taken back, so that a change to the board is cheap to notice.
    pub(crate) revision: u64,
}

impl Hunt {
    /// Whole seconds swum so far.
    pub fn seconds(&self) -> u64 {
        self.sea().seconds()
    }

    /// Why the hunt is over, once it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The meals so far, in order.
    pub fn meals(&self) -> impl Iterator<Item = Meal> {
        self.history.meals()
    }

    pub(crate) fn sea(&self) -> &Sea {
        self.history.sea()
    }

    pub(super) fn finish(&mut self) {
        self.ending = Some(self.sea().ending());
    }
}
