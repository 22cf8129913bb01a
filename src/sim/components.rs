//! What the shark and the fish are made of.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::rules::{Cell, FishSize, Leg, SharkState};

/// The shark.
///
/// It follows the [`Hunt`](super::Hunt): writing it does not change the hunt.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shark {
    /// It eats fish smaller than this.
    pub size: u32,
    /// Fish eaten since it last grew.
    pub eaten: u32,
}

impl Shark {
    pub(super) fn of(SharkState { size, eaten, .. }: SharkState) -> Self {
        Self { size, eaten }
    }
}

/// A fish that has not been eaten.
///
/// It follows the [`Hunt`](super::Hunt): writing or despawning it does not change the hunt.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fish {
    /// Its size, which never changes.
    pub size: FishSize,
}

/// The cell that the shark or a fish is in.
///
/// It follows the [`Hunt`](super::Hunt): writing it does not change the hunt. To move the shark,
/// give it a [`Course`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub Cell);

/// The built-in solver steers a shark with this marker, and leaves any other alone.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Autopilot;

/// Where the shark is going. It is removed when it is finished or refused, or the hunt ends.
#[derive(Component, Debug)]
pub struct Course {
    pub(super) legs: VecDeque<Leg>,
}

impl Course {
    /// The cells to enter, in order, each next to the one before. The shark's own is not among them.
    ///
    /// Each takes a second, and any edible fish on the way is eaten.
    pub fn along(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { legs: cells.into_iter().map(Leg::step).collect() }
    }

    /// The last cell, unless the course is empty.
    pub fn target(&self) -> Option<Cell> {
        self.legs.back().map(|leg| leg.to)
    }

    /// The cells that are still to be entered, the next first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.legs.iter().map(|leg| leg.to)
    }
}
