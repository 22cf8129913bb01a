//! Moves the automatic shark's hunt to any second, backwards or forwards.

use bevy::prelude::*;

use crate::{
    platform::Instant,
    sim::{
        movement::Swimmer,
        time::playback::{FRAME_BUDGET, Playback},
    },
};

/// Set it to [`Seek::To`]. A long way takes several frames, so input goes on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seek {
    #[default]
    Idle,
    To(u64),
    /// At or past the last meal before this second. The clock swims the rest.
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
pub(crate) fn seek_meal(
    mut seek: ResMut<Seek>,
    mut playback: ResMut<Playback>,
    mut swimmer: Swimmer,
) {
    let Seek::To(goal) = *seek else {
        return;
    };
    swimmer.drop_course();
    playback.fraction = 0.0;

    let started = Instant::now();
    while started.elapsed() < FRAME_BUDGET || is_between_meals(&swimmer) {
        let now = swimmer.hunt.seconds();
        if now > goal || is_between_meals(&swimmer) {
            swimmer.undo();
            continue;
        }
        let next = swimmer.nearest_meal().filter(|leg| u64::from(leg.distance) <= goal - now);
        if next.is_none_or(|leg| swimmer.swim(leg).is_err()) {
            *seek = Seek::Landing(goal);
            return;
        }
    }
}

fn is_between_meals(swimmer: &Swimmer) -> bool {
    swimmer.hunt.history.moves().last().is_some_and(|made| made.eaten.is_none())
}
