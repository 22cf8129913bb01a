//! The tiled search, for whoever needs the next meal but not the path to it.

use bevy::prelude::*;

use crate::{
    rules::{Ending, History, Leg, TiledBfs},
    sim::{
        components::{Autopilot, Course},
        hunt::Hunt,
        time::tick::SecondsDue,
    },
};

/// With more seconds than this to swim in one frame, nobody can follow the path.
const WATCHABLE_SECONDS: u64 = 32;

/// At high speed, sends the shark to the solver's own target in one leap.
pub(crate) fn leap(
    shark: Single<(Entity, &mut FastSearch), (With<Autopilot>, Without<Course>)>,
    hunt: Res<Hunt>,
    due: Res<SecondsDue>,
    mut commands: Commands,
) {
    let (entity, mut search) = shark.into_inner();
    if due.0 > WATCHABLE_SECONDS
        && let Some(leg) = search.nearest_meal(&hunt.history)
        && due.covers(leg)
    {
        commands.entity(entity).try_insert(Course { legs: [leg].into() });
    }
}

/// A tiled search that keeps up with one hunt. It is on the shark, so it goes with the level.
#[derive(Component)]
pub(crate) struct FastSearch {
    tiled: TiledBfs,
    nearest: Option<Leg>,
    /// The history's counts when `nearest` was found.
    moves: usize,
    undos: u64,
}

impl FastSearch {
    pub fn new(history: &History) -> Self {
        let mut tiled = TiledBfs::new(history.sea());
        let nearest = tiled.nearest_meal(history.sea());
        Self { tiled, nearest, moves: history.moves().len(), undos: history.undos() }
    }

    pub fn nearest_meal(&mut self, history: &History) -> Option<Leg> {
        if self.undos != history.undos() {
            // The tiles can lose a fish, but not get one back.
            *self = Self::new(history);
        } else if self.moves < history.moves().len() {
            for made in history.moves()[self.moves..].iter().filter(|made| made.eaten.is_some()) {
                self.tiled.forget_fish(made.leg.to);
            }
            self.moves = history.moves().len();
            self.nearest = self.tiled.nearest_meal(history.sea());
        }
        self.nearest
    }

    /// Whoever steers, a hunt is over when no edible fish can be reached.
    pub fn ending(&mut self, history: &History) -> Option<Ending> {
        match self.nearest_meal(history) {
            Some(_) => None,
            None => Some(history.sea().ending()),
        }
    }
}
