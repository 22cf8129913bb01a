//! A shark that swims a route fixed in advance, such as the best one, and can seek along it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{jump::Jump, seek::Seek};
use crate::{
    rules::{Cell, Leg},
    sim::{Course, Hunt, Shark},
};

/// Where the shark is at each second, from 0. It is a command, which gives it to the shark.
#[derive(Component, Clone)]
pub(crate) struct Script(pub Arc<[Cell]>);

impl Command for Script {
    type Out = ();

    fn apply(self, world: &mut World) {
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

pub(crate) fn seek_in_script(script: Single<&Script>, mut seek: ResMut<Seek>, mut jump: Jump) {
    let Seek::To(goal) = *seek else {
        return;
    };
    jump.begin();
    while jump.hunt.seconds() > goal && jump.undo().is_some() {}
    let now = jump.hunt.seconds();
    for &cell in script.0.iter().skip(now as usize + 1).take((goal - now) as usize) {
        _ = jump.swim(Leg::step(cell));
    }
    *seek = Seek::Landing(goal);
}
