//! The state of the hunt that is going on.

use bevy::prelude::*;

use super::large::lookout::Lookout;
use crate::rules::{Blocked, Cell, Ending, History, Leg, Meal, Sea, Tile};

/// The hunt so far. This is the truth, and the entities follow it.
///
/// Bevy marks it changed when a level is loaded or the shark moves, and at no other time.
#[derive(Resource, Default)]
pub struct Hunt {
    pub(crate) history: History,
    pub(super) ending: Option<Ending>,
    pub(super) lookout: Lookout,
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

    /// The cell of the fish that ends the hunt when it is eaten, if the level has one.
    pub fn prize(&self) -> Option<Cell> {
        self.sea().prize()
    }

    pub(crate) fn sea(&self) -> &Sea {
        self.history.sea()
    }

    pub(super) fn new(sea: Sea) -> Self {
        let mut hunt = Self { history: History::new(sea), ..default() };
        hunt.look_for_the_end();
        hunt
    }

    /// Makes a move by the rules, and returns its meal if it was one.
    pub(super) fn swim(this: &mut ResMut<Self>, leg: Leg) -> Result<Option<Meal>, Blocked> {
        // A refused step changes nothing, and must not look as if it did.
        let made = this.bypass_change_detection().history.swim(leg)?;
        this.lookout.follow(made);
        if made.eaten.is_some() {
            this.look_for_the_end();
        }
        Ok(this.history.meal_just_eaten())
    }

    /// The automatic shark's next meal, without the path to it.
    pub(super) fn nearest_meal(&mut self) -> Option<Leg> {
        self.lookout.nearest_meal(self.history.sea())
    }

    /// Whoever steers, a hunt is over when there is no next meal.
    fn look_for_the_end(&mut self) {
        self.ending = self.nearest_meal().is_none().then(|| self.sea().ending());
    }

    /// Whether a level is loaded and not over.
    pub(super) fn is_on(&self) -> bool {
        self.rows() > 0 && self.ending.is_none()
    }
}
