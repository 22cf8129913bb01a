//! Moves the solver's hunt to any second, backwards or forwards.

use std::time::Instant;

use bevy::prelude::*;

use super::{Course, Playback, Shark, clock::FRAME_BUDGET, movement::Swimmer};

/// Set it to [`Seek::To`]. A long way takes several frames, so input goes on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seek {
    #[default]
    Idle,
    To(u64),
    /// At the last meal before the wanted second, with these seconds left for the systems to swim.
    Landing(u64),
}

pub(super) fn seek(
    mut seek: ResMut<Seek>,
    shark: Single<Entity, With<Shark>>,
    mut playback: ResMut<Playback>,
    mut swimmer: Swimmer,
) {
    let Seek::To(goal) = *seek else {
        return;
    };
    swimmer.commands.entity(*shark).remove::<Course>();
    swimmer.hunt.tiled = None;
    playback.fraction = 0.0;

    // Paths are chosen at meals, so only from a meal does the shark retrace the same cells.
    let started = Instant::now();
    let between_meals = |swimmer: &Swimmer| {
        swimmer.hunt.history.moves().last().is_some_and(|made| made.eaten.is_none())
    };
    loop {
        let now = swimmer.hunt.seconds();
        if now > goal || between_meals(&swimmer) {
            swimmer.undo();
        } else if let Some(leg) =
            swimmer.hunt.nearest_meal_fast().filter(|leg| u64::from(leg.distance) <= goal - now)
        {
            _ = swimmer.swim(leg);
        } else {
            *seek = Seek::Landing(goal - now);
            return;
        }
        if started.elapsed() > FRAME_BUDGET && !between_meals(&swimmer) {
            return;
        }
    }
}
