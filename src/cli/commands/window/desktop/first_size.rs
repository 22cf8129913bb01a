//! The first window, which is shrunk on a screen that is too small for it, such as 1080p at 150%.

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowResizeConstraints, WindowResolution},
};

use crate::text::tr;

/// Logical pixels that a window must leave free to stay as it is.
const LEAST_SPARE: Vec2 = Vec2::new(0.0, 80.0);
/// What one that is shrunk leaves, for its title bar and a task bar.
const SPARE: Vec2 = Vec2::new(32.0, 110.0);
const TOP_MARGIN: f32 = 16.0;

pub(crate) fn desktop_window() -> Window {
    Window {
        title: tr!("game-name"),
        name: Some("baby-shark".to_owned()),
        resolution: WindowResolution::new(1120, 720),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    }
}

pub(crate) fn fit_monitor(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let scale = monitor.scale_factor as f32;
    let room = monitor.physical_size().as_vec2() / scale;
    if (window.size() + LEAST_SPARE).cmple(room).all() || room.cmple(2.0 * SPARE).any() {
        return;
    }
    let size = window.size().min(room - SPARE);
    window.resolution.set(size.x, size.y);
    let corner = Vec2::new((room.x - size.x) / 2.0, TOP_MARGIN) * scale;
    window.position = WindowPosition::At(monitor.physical_position + corner.as_ivec2());
}
