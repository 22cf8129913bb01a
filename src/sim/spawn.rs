//! Turns a level into a shark entity and an entity for each fish.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Hunt, Pilot, Playback, Seek, player::Redo};
use crate::{
    Level,
    rules::{Cell, FishSize, History, SharkState, Size},
};

/// Trigger this to start hunting a level, in place of any other.
#[derive(Event)]
pub struct LoadLevel {
    pub(crate) level: Arc<Level>,
    pub(crate) pilot: Pilot,
}

impl LoadLevel {
    /// A hunt of `level` by the solver system.
    pub fn new(level: Level) -> Self {
        Self { level: Arc::new(level), pilot: Pilot::Solver }
    }
}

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

/// Finds the fish entity in a cell without looking through them all.
#[derive(Resource, Default)]
pub(crate) struct FishIndex {
    size: Size,
    entities: Vec<Option<Entity>>,
}

impl FishIndex {
    pub fn get(&self, cell: Cell) -> Option<Entity> {
        self.entities[self.size.index(cell)]
    }

    pub(super) fn slot(&mut self, cell: Cell) -> &mut Option<Entity> {
        &mut self.entities[self.size.index(cell)]
    }
}

pub(super) fn shark_components(SharkState { cell, size, eaten }: SharkState) -> (Shark, Position) {
    (Shark { size, eaten }, Position(cell))
}

pub(super) fn spawn_level(load: On<LoadLevel>, mut commands: Commands) {
    let (level, pilot) = (load.level.clone(), load.pilot);
    // One command for the whole level: a command for each of a million fish is much slower.
    commands.queue(move |world: &mut World| {
        let mut creatures = world.query_filtered::<Entity, Or<(With<Shark>, With<Fish>)>>();
        for creature in creatures.iter(world).collect::<Vec<_>>().into_iter().rev() {
            world.despawn(creature);
        }

        world.spawn(shark_components(level.shark));
        let size = level.board.size();
        let mut index = FishIndex { size, entities: vec![None; size.area()] };
        let fish: Vec<_> =
            level.board.fish().map(|(cell, size)| (Fish { size }, Position(cell))).collect();
        for (entity, (cell, _)) in world.spawn_batch(fish).zip(level.board.fish()) {
            *index.slot(cell) = Some(entity);
        }

        let revision = world.resource::<Hunt>().revision + 1;
        world.insert_resource(Hunt {
            history: History::new(level.sea()),
            pilot,
            revision,
            ..default()
        });
        world.insert_resource(index);
        world.insert_resource(Seek::default());
        world.insert_resource(Redo::default());
        world.resource_mut::<Playback>().fraction = 0.0;
    });
}
