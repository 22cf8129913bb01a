//! A shark that swims a route fixed in advance, such as the best one, and can seek along it.

use std::sync::Arc;

use bevy::prelude::*;

use super::seek::Seek;
use crate::{
    rules::{Cell, Leg},
    sim::{
        components::{Course, Shark},
        hunt::Hunt,
        movement::Swimmer,
        time::playback::Playback,
    },
};

/// Where the shark is at each second, from 0. It is a command, which gives it to the shark.
#[derive(Component, Clone)]
pub(crate) struct Script(pub Arc<[Cell]>);

impl Command for Script {
    type Out = ();

    fn apply(self, world: &mut World) {
        // A level that was just triggered is spawned by a command.
        world.flush();
        if let Ok(shark) = world.query_filtered::<Entity, With<Shark>>().single(world) {
            world.entity_mut(shark).insert(self);
        }
    }
}

pub(crate) fn follow_script(
    shark: Single<(Entity, &Script), Without<Course>>,
    hunt: Res<Hunt>,
    mut commands: Commands,
) {
    let (entity, Script(cells)) = *shark;
    let rest = cells.iter().copied().skip(hunt.seconds() as usize + 1);
    commands.entity(entity).try_insert(Course::along(rest));
}

pub(crate) fn seek_in_script(
    script: Single<&Script>,
    mut seek: ResMut<Seek>,
    mut playback: ResMut<Playback>,
    mut swimmer: Swimmer,
) {
    let Seek::To(goal) = *seek else {
        return;
    };
    swimmer.drop_course();
    playback.fraction = 0.0;
    while swimmer.hunt.seconds() > goal && swimmer.undo().is_some() {}
    let now = swimmer.hunt.seconds();
    for &cell in script.0.iter().skip(now as usize + 1).take((goal - now) as usize) {
        _ = swimmer.swim(Leg::step(cell));
    }
    *seek = Seek::Landing(goal);
}
