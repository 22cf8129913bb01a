//! How fast the hunt is played.

use std::time::Duration;

use bevy::prelude::*;

/// How long a frame may spend simulating. What does not fit is dropped, so a slow machine plays
/// slower instead of freezing; the moves are the same.
pub(crate) const FRAME_BUDGET: Duration = Duration::from_millis(10);

/// How fast the hunt is played. It never changes the result.
#[derive(Resource, Debug)]
pub struct Playback {
    /// Simulated seconds per real second.
    pub speed: f32,
    /// Whether the clock is stopped.
    pub paused: bool,
    /// Stops the clock for a moment while the search is shown.
    pub(crate) held: bool,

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

    /// How much of the present second has passed, from 0 to 1: how far to draw the shark from its
    /// [`Position`](crate::Position) towards the next of its [`Course::cells`](crate::Course::cells).
    pub fn fraction(&self) -> f32 {
        self.fraction
    }

    /// The whole simulated seconds in a frame. The rest of a second is carried to the next.
    pub(crate) fn seconds_in(&mut self, frame: Duration) -> u64 {
        if self.paused || self.held {
            self.fraction = 0.0;
            return 0;
        }
        let seconds = self.fraction + frame.as_secs_f32() * self.speed.max(0.0);
        if !seconds.is_finite() {
            return u64::MAX;
        }
        self.fraction = seconds.fract();
        seconds as u64
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self::at_speed(1.0)
    }
}
