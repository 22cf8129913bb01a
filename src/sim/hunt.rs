//! The state of the hunt that is going on.

use bevy::prelude::*;

use crate::rules::{Cell, Ending, History, Meal, Sea, Tile};

/// The hunt so far. This is the truth, and the entities follow it.
///
/// Bevy marks it changed when a level is loaded or the shark moves, and at no other time.
#[derive(Resource, Default)]
pub struct Hunt {
    pub(crate) history: History,
    pub(super) ending: Option<Ending>,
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

    /// The board's height, or 0 before a level is loaded.
    pub fn rows(&self) -> usize {
        self.sea().board().size().rows
    }

    /// The board's width, or 0 before a level is loaded.
    pub fn cols(&self) -> usize {
        self.sea().board().size().cols
    }

    /// What is in a cell now, or `None` off the board. The shark is not a tile.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.sea().board().get(cell)
    }

    pub(crate) fn sea(&self) -> &Sea {
        self.history.sea()
    }

    /// Whether a level is loaded and not over.
    pub(super) fn is_on(&self) -> bool {
        self.rows() > 0 && self.ending.is_none()
    }
}
