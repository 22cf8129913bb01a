//! What the simulation tells whoever listens.

use bevy::prelude::*;

use crate::rules::{Blocked, Cell, Ending, Meal};

/// The shark ate a fish.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ate {
    /// Which fish, and when.
    pub meal: Meal,
}

/// The hunt is over, because no edible fish can be reached.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ended {
    /// What was left.
    pub ending: Ending,
}

/// A step was off the board, not next to the shark, or blocked. It cost no time, and the rest of
/// its course was dropped.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refused {
    /// The cell that the shark did not enter.
    pub cell: Cell,
    pub(crate) why: Blocked,
}
