//! Moves the automatic shark's hunt to any second, backwards or forwards.

use bevy::prelude::*;

use super::jump::Jump;
use crate::{
    platform::Instant,
    sim::{
        Hunt, Shark, Simulate,
        time::{clock::swim_within_frame, playback::FRAME_BUDGET},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seek>();
    app.add_observer(|_: On<Add, Shark>, mut seek: ResMut<Seek>| *seek = Seek::Idle);
    app.add_systems(Update, (seek_meal, land).chain().before(Simulate));
    app.configure_sets(Update, Simulate.run_if(resource_equals(Seek::Idle)));
}

/// Set it to [`Seek::To`]. A long way takes several frames, so input goes on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seek {
    #[default]
    Idle,
    To(u64),
    /// At or past the last meal before this second. Ticks swim the rest.
    Landing(u64),
}

impl Seek {
    pub fn goal(self) -> Option<u64> {
        match self {
            Self::Idle => None,
            Self::To(goal) | Self::Landing(goal) => Some(goal),
        }
    }
}

/// Goes to the last meal before the goal. Paths are chosen at meals, so only from one does the
/// shark retrace the same cells.
pub(crate) fn seek_meal(mut seek: ResMut<Seek>, mut jump: Jump) {
    let Seek::To(goal) = *seek else {
        return;
    };
    jump.begin();

    let started = Instant::now();
    while started.elapsed() < FRAME_BUDGET || is_between_meals(&jump) {
        let now = jump.hunt.seconds();
        if now > goal || is_between_meals(&jump) {
            jump.undo();
            continue;
        }
        let next = jump.hunt.bypass_change_detection().nearest_meal();
        let next = next.filter(|leg| u64::from(leg.distance) <= goal - now);
        if next.is_none_or(|leg| jump.swim(leg).is_err()) {
            *seek = Seek::Landing(goal);
            return;
        }
    }
}

fn land(world: &mut World) {
    if let Seek::Landing(goal) = *world.resource::<Seek>() {
        let due = goal.saturating_sub(world.resource::<Hunt>().seconds());
        if swim_within_frame(world, due) {
            world.insert_resource(Seek::Idle);
        }
    }
}

fn is_between_meals(jump: &Jump) -> bool {
    jump.hunt.history.moves().last().is_some_and(|made| made.eaten.is_none())
}
