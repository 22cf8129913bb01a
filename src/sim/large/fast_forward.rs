//! At high speed, sends the shark to the solver's own target in one leap.

use bevy::prelude::*;

use crate::sim::{Autopilot, Course, Hunt, Shark, time::tick::SecondsDue};

/// With more seconds than this to swim in one frame, nobody can follow the path.
const WATCHABLE_SECONDS: u64 = 32;

pub(crate) fn leap(
    shark: Single<Entity, (With<Shark>, With<Autopilot>, Without<Course>)>,
    mut hunt: ResMut<Hunt>,
    due: Res<SecondsDue>,
    mut commands: Commands,
) {
    if due.0 > WATCHABLE_SECONDS
        && let Some(leg) = hunt.bypass_change_detection().nearest_meal()
        && due.covers(leg)
    {
        commands.entity(*shark).try_insert(Course { legs: [leg].into() });
    }
}
