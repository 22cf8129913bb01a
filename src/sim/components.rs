//! What the shark and the fish are made of.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::rules::{Cell, FishSize, Leg, SharkState, Size};

/// The shark.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shark {
    /// It eats fish smaller than this.
    pub size: u32,
    /// Fish eaten since it last grew.
    pub eaten: u32,
}

/// A fish that has not been eaten.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fish {
    /// Its size, which never changes.
    pub size: FishSize,
}

/// The cell that the shark or a fish is in.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub Cell);

pub(super) fn shark_components(SharkState { cell, size, eaten }: SharkState) -> (Shark, Position) {
    (Shark { size, eaten }, Position(cell))
}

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

    /// The cells that are still to be entered.
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.legs.iter().map(|leg| leg.to)
    }
}

/// Finds the fish entity in a cell without looking through them all.
#[derive(Resource, Default)]
pub(crate) struct FishIndex {
    size: Size,
    entities: Vec<Option<Entity>>,
}

impl FishIndex {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, entities: vec![None; size.area()] }
    }

    pub fn get(&self, cell: Cell) -> Option<Entity> {
        self.entities[self.size.index(cell)]
    }

    /// Spawns these fish, and enters them in the world's index.
    pub(super) fn spawn(fish: Vec<(Fish, Position)>, world: &mut World) {
        let entities: Vec<_> = world.spawn_batch(fish.iter().copied()).collect();
        let mut index = world.resource_mut::<Self>();
        for (entity, (_, Position(cell))) in entities.into_iter().zip(fish) {
            *index.slot(cell) = Some(entity);
        }
    }

    pub(super) fn into_entities(self) -> impl Iterator<Item = Entity> {
        self.entities.into_iter().flatten()
    }

    pub(super) fn slot(&mut self, cell: Cell) -> &mut Option<Entity> {
        &mut self.entities[self.size.index(cell)]
    }
}
