//! Turns frame time into whole simulated seconds, and ticks until they are swum.

use bevy::prelude::*;

use super::{
    playback::{FRAME_BUDGET, Playback},
    tick::tick,
};
use crate::{
    platform::Instant,
    sim::{
        hunt::Hunt,
        messages::Ate,
        spawn::LoadLevel,
        steering::{
            script::seek_in_script,
            seek::{Seek, seek_meal},
        },
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().init_resource::<Seek>().add_observer(reset_clock);
    app.add_systems(Update, (seek_in_script, seek_meal, run_clock).chain().in_set(Simulate));
}

/// The set in `Update` that runs [`Tick`](super::Tick)s at the pace of [`Playback`].
///
/// Put input before it, and drawing after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Simulate;

fn reset_clock(_: On<LoadLevel>, mut playback: ResMut<Playback>, mut seek: ResMut<Seek>) {
    playback.fraction = 0.0;
    *seek = Seek::Idle;
}

fn run_clock(world: &mut World) {
    let mut due = match *world.resource::<Seek>() {
        Seek::Idle => {
            let frame = world.resource::<Time>().delta();
            world.resource_mut::<Playback>().seconds_in(frame)
        }
        Seek::To(_) => return,
        Seek::Landing(goal) => goal.saturating_sub(world.resource::<Hunt>().seconds()),
    };
    let started = Instant::now();
    let mut stuck = false;
    while due > 0 && !stuck {
        let swum = tick(world, due);
        due = due.saturating_sub(swum);
        stuck = swum == 0;
        if started.elapsed() > FRAME_BUDGET {
            break;
        }
    }
    if !stuck {
        // A last tick with no time to swim leaves the shark facing its next target.
        tick(world, 0);
    }
    if stuck || due == 0 {
        world.resource_mut::<Seek>().set_if_neq(Seek::Idle);
    }
}

/// Runs the hunt as fast as the systems can, with no frames.
pub(crate) fn run_to_end(world: &mut World) {
    world.flush();
    while tick(world, u64::MAX) > 0 {
        // Nobody is listening, and no frame comes to clear the meals away.
        world.resource_mut::<Messages<Ate>>().clear();
    }
}
