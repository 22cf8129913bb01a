//! Where a ghost is at each second.

use crate::{
    rules::{Cell, SharkState},
    view::GhostPlace,
};

/// A ghost stops after this many seconds, which bounds its memory.
const LONGEST_TRACK: usize = 2_000_000;

/// A shark's state at each second.
pub(crate) struct Track(pub Vec<SharkState>);

impl Track {
    pub fn at(&self, second: u64) -> Option<GhostPlace> {
        let state = |second: u64| self.0.get(second as usize).or(self.0.last()).copied();
        Some(GhostPlace { now: state(second)?, next: state(second + 1)?.cell })
    }

    /// Adds the way to a meal, after which the shark is `fed`. Returns whether there is room for more.
    pub fn swim(&mut self, path: Vec<Cell>, fed: SharkState) -> bool {
        let hungry = self.0.last().copied().unwrap_or(fed);
        for cell in path {
            self.0.push(if cell == fed.cell { fed } else { SharkState { cell, ..hungry } });
        }
        self.0.len() < LONGEST_TRACK
    }
}
