//! A second shark, which is only a picture.

use bevy::prelude::*;

use super::{Animation, Canvas, Draw, Framing, Pose};
use crate::rules::{Cell, SharkState};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ghost>().add_systems(Update, draw_ghost.in_set(Draw::Overlay));
}

/// A second shark that swims alongside and touches nothing.
#[derive(Resource, Default)]
pub(crate) struct Ghost(pub Option<GhostPlace>);

#[derive(Clone, Copy)]
pub(crate) struct GhostPlace {
    pub now: SharkState,
    pub next: Cell,
}

fn draw_ghost(
    ghost: Res<Ghost>,
    framing: Res<Framing>,
    mut animation: ResMut<Animation>,
    mut canvas: ResMut<Canvas>,
    mut pose: Local<Option<Pose>>,
) {
    let Some(GhostPlace { now, next }) = ghost.0 else {
        return *pose = None;
    };
    let pose = pose.get_or_insert(Pose::resting(now));
    animation.still &= !pose.approach(now, next, animation.stride);
    pose.stamp_ghost(&mut canvas, &framing, now.size);
}
