//! The window draws only while something is happening.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

/// Layout, text and the render thread each lag a frame behind a change.
const FRAMES_TO_SETTLE: u8 = 4;
const LONGEST_FRAME: Duration = Duration::from_millis(200);
/// Time spent asleep must not count as time swum.
const FRAME_AFTER_REST: Duration = Duration::from_millis(10);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Awake(2 * FRAMES_TO_SETTLE)).add_systems(Last, rest_when_idle);
}

/// Frames still to draw.
#[derive(Resource)]
pub(crate) struct Awake(u8);

impl Awake {
    /// Call this on every frame in which something moves or changes.
    pub fn keep(&mut self) {
        self.0 = self.0.max(FRAMES_TO_SETTLE);
    }

    /// Whether nothing has moved for long enough that the screen is up to date.
    pub fn is_settled(&self) -> bool {
        self.0 <= 1
    }
}

fn rest_when_idle(
    mut awake: ResMut<Awake>,
    mut input: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut time: ResMut<Time<Virtual>>,
) {
    if input.read().count() > 0 {
        awake.keep();
    }
    awake.0 = awake.0.saturating_sub(1);
    if awake.0 > 0 {
        redraw.write(RequestRedraw);
    }
    time.set_max_delta(if awake.0 > 0 { LONGEST_FRAME } else { FRAME_AFTER_REST });
}
