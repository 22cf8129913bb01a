//! With `RUST_LOG=baby_shark=debug`, logs each frame whose own work was slow. Drawing is not counted.

use std::time::Duration;

use bevy::prelude::*;

use crate::platform::Instant;

const WORTH_LOGGING: Duration = Duration::from_millis(16);

#[derive(Resource)]
struct FrameStart(Instant);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(FrameStart(Instant::now()));
    app.add_systems(First, |mut start: ResMut<FrameStart>| start.0 = Instant::now());
    app.add_systems(Last, |start: Res<FrameStart>| {
        if start.0.elapsed() > WORTH_LOGGING {
            debug!("a frame's work took {} ms", start.0.elapsed().as_millis());
        }
    });
}
