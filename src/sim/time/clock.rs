//! Turns frame time into whole simulated seconds, and ticks until they are swum.

use bevy::prelude::*;

use super::{
    playback::{FRAME_BUDGET, Playback},
    tick::tick,
};
use crate::{platform::Instant, sim::Shark};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_systems(Update, run_clock.in_set(Simulate));
    app.add_observer(|_: On<Add, Shark>, mut playback: ResMut<Playback>| playback.fraction = 0.0);
}

/// The set in `Update` that runs [`Tick`](crate::Tick)s at the pace of [`Playback`].
///
/// Put input before it, and drawing after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Simulate;

fn run_clock(world: &mut World) {
    let frame = world.resource::<Time>().delta();
    let due = world.resource_mut::<Playback>().seconds_in(frame);
    swim_within_frame(world, due);
}

/// Swims so many seconds. Returns false if the frame's time ran out first.
pub(crate) fn swim_within_frame(world: &mut World, mut due: u64) -> bool {
    let started = Instant::now();
    while due > 0 {
        match tick(world, due) {
            0 => return true,
            swum => due = due.saturating_sub(swum),
        }
        if started.elapsed() > FRAME_BUDGET {
            break;
        }
    }
    // A last tick with no time to swim leaves the shark facing its next target.
    tick(world, 0);
    due == 0
}
