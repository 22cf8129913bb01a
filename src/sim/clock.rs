//! Turns frame time into whole simulated seconds, and ticks until they are swum.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Course, Hunt, Pilot, Seek, Tick};

/// How long a frame may spend simulating. What does not fit is dropped, so a slow machine plays
/// slower instead of freezing; the moves are the same.
pub(super) const FRAME_BUDGET: Duration = Duration::from_millis(10);

/// How fast the hunt is played. It never changes the result.
#[derive(Resource, Debug)]
pub struct Playback {
    /// Simulated seconds per real second.
    pub speed: f32,
    /// Whether the clock is stopped.
    pub paused: bool,
    /// Stops the clock for a moment while the search is shown.
    pub(crate) held: bool,
    /// How much of the next second has passed, from 0 to 1. Only the picture uses it.
    pub(crate) fraction: f32,
}

impl Playback {
    /// Plays at `speed` simulated seconds per real second.
    pub fn at_speed(speed: f32) -> Self {
        Self { speed, paused: false, held: false, fraction: 0.0 }
    }

    /// Plays as fast as the machine can.
    pub fn unlimited() -> Self {
        Self::at_speed(f32::INFINITY)
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self::at_speed(1.0)
    }
}

/// Seconds that the shark may still swim in this frame.
#[derive(Resource, Default)]
pub(super) struct Due(pub u64);

pub(super) fn run_ticks(world: &mut World, courses: &mut QueryState<&Course>) {
    let due = match *world.resource::<Seek>() {
        Seek::Idle => seconds_passed(world),
        Seek::To(_) => return,
        Seek::Landing(seconds) => seconds,
    };
    world.insert_resource(Due(due));
    let started = Instant::now();
    let can_go_on = |world: &World, courses: &mut QueryState<&Course>| {
        let hunt = world.resource::<Hunt>();
        let steered = hunt.pilot == Pilot::Solver || courses.iter(world).next().is_some();
        steered && hunt.ending.is_none() && world.resource::<Due>().0 > 0
    };
    while can_go_on(world, courses) {
        world.run_schedule(Tick);
        if started.elapsed() > FRAME_BUDGET {
            break;
        }
    }
    // A last tick with no time to swim leaves the shark facing its next target.
    world.insert_resource(Due(0));
    world.insert_resource(Seek::Idle);
    world.run_schedule(Tick);
}

fn seconds_passed(world: &mut World) -> u64 {
    let delta = world.resource::<Time>().delta_secs();
    let mut playback = world.resource_mut::<Playback>();
    if playback.paused || playback.held {
        playback.fraction = 0.0;
        return 0;
    }
    let seconds = playback.fraction + delta * playback.speed.max(0.0);
    if !seconds.is_finite() {
        return u64::MAX;
    }
    playback.fraction = seconds.fract();
    seconds as u64
}
