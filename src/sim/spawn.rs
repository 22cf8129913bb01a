//! Turns a level into a shark entity and an entity for each fish.

use std::sync::Arc;

use bevy::{ecs::query::QueryFilter, prelude::*};

use super::{
    components::{Autopilot, Fish, FishIndex, Position, Shark, shark_components},
    hunt::Hunt,
    large::{fast_forward::FastSearch, gradual::GradualLoading},
    messages::Ended,
};
use crate::{level::Level, rules::History};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FishIndex>().add_observer(load_level);
}

/// Trigger this to start hunting a level, in place of any other.
#[derive(Event)]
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

/// One command for the whole level: a command for each of a million fish is much slower.
fn load_level(load: On<LoadLevel>, mut commands: Commands) {
    let (level, autopilot) = (load.level.clone(), load.autopilot);
    commands.queue(move |world: &mut World| {
        if world.contains_resource::<GradualLoading>() {
            despawn::<With<Shark>>(world);
            start_hunt(world, &level, autopilot);
            GradualLoading::begin(world);
        } else {
            despawn::<Or<(With<Shark>, With<Fish>)>>(world);
            spawn_fish(world, &level);
            start_hunt(world, &level, autopilot);
        }
    });
}

fn despawn<Which: QueryFilter>(world: &mut World) {
    let mut query = world.query_filtered::<Entity, Which>();
    let creatures: Vec<_> = query.iter(world).collect();
    for creature in creatures.into_iter().rev() {
        // One may have gone already, as the child of another.
        _ = world.try_despawn(creature);
    }
}

fn spawn_fish(world: &mut World, level: &Level) {
    let fish = level.board.fish().map(|(cell, size)| (Fish { size }, Position(cell)));
    world.insert_resource(FishIndex::empty(level.board.size()));
    FishIndex::spawn(fish.collect(), world);
}

fn start_hunt(world: &mut World, level: &Level, autopilot: bool) {
    let history = History::new(level.sea());
    let mut search = FastSearch::new(&history);
    let ending = search.ending(&history);
    world.insert_resource(Hunt { history, ending });
    if let Some(ending) = ending {
        world.write_message(Ended { ending });
    }

    let shark = (Name::new("Shark"), shark_components(level.shark), search);
    if autopilot {
        world.spawn((shark, Autopilot));
    } else {
        world.spawn(shark);
    }
}
