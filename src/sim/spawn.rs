//! Turns a level into a shark entity and an entity for each fish.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    components::{Autopilot, Fish, Position, Shark},
    fish_index::FishIndex,
    hunt::Hunt,
};
use crate::level::Level;

/// Trigger this to start hunting a level, in place of any other.
#[derive(Event, Clone)]
pub struct LoadLevel {
    pub(crate) level: Arc<Level>,
    pub(crate) autopilot: bool,
}

impl LoadLevel {
    /// A hunt by the built-in solver: the shark has an [`Autopilot`].
    pub fn new(level: Level) -> Self {
        Self { level: Arc::new(level), autopilot: true }
    }

    /// A hunt in which the shark stays put until it is given a [`Course`](super::Course).
    pub fn unpiloted(level: Level) -> Self {
        Self { level: Arc::new(level), autopilot: false }
    }
}

pub(super) fn load_level(load: On<LoadLevel>, mut commands: Commands) {
    commands.run_system_cached(despawn_all::<Fish>);
    commands.run_system_cached_with(start_hunt, load.clone());
    commands.run_system_cached(spawn_fish);
}

pub(super) fn start_hunt(
    In(LoadLevel { level, autopilot }): In<LoadLevel>,
    mut commands: Commands,
) {
    commands.run_system_cached(despawn_all::<Shark>);
    commands.insert_resource(Hunt::new(level.sea()));
    commands.insert_resource(FishIndex::empty(level.board.size()));
    let shark = (Name::new("Shark"), Shark::of(level.shark), Position(level.shark.cell));
    commands.spawn(shark).insert_if(Autopilot, || autopilot);
}

fn spawn_fish(hunt: Res<Hunt>, mut commands: Commands) {
    let fish = hunt.sea().board().fish().map(|(cell, size)| (Fish { size }, Position(cell)));
    commands.spawn_batch(fish.collect::<Vec<_>>());
}

fn despawn_all<Kind: Component>(creatures: Query<Entity, With<Kind>>, mut commands: Commands) {
    for creature in &creatures {
        commands.entity(creature).try_despawn();
    }
}
