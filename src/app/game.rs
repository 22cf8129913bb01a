//! The whole game, the same with a window and without one.

use std::path::PathBuf;

use bevy::{
    app::PluginGroupBuilder,
    ecs::schedule::SingleThreadedExecutor,
    input_focus::InputDispatchPlugin,
    prelude::*,
    window::{WindowResizeConstraints, WindowResolution},
};

use crate::{
    input, screens,
    session::{self, DataFolder, Start},
    sim::SimulationPlugin,
    text::tr,
    theme, view,
};

/// Bevy's own plugins, as the game needs them.
pub(super) fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: tr!("game-name"),
        name: Some("baby-shark".to_owned()),
        resolution: WindowResolution::new(1120, 720),
        resize_constraints: WindowResizeConstraints {
            min_width: 400.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        // The editor may have something to ask first.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // Keys reach text fields through our own queue.
        .disable::<InputDispatchPlugin>()
}

/// It needs the [`engine`] and a `Waker`.
pub(super) fn add_game(app: &mut App, start: Start, data_folder: Option<PathBuf>) {
    app.insert_resource(DataFolder(data_folder));
    app.add_plugins((
        SimulationPlugin,
        view::plugin,
        input::plugin,
        theme::plugin,
        session::plugin,
        screens::plugin,
    ));
    session::begin(app, start);
    run_systems_in_turn(app);
}

/// The systems here are so short that handing them to other threads costs more than running them.
fn run_systems_in_turn(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        if let Some(mut schedules) = sub_app.world_mut().get_resource_mut::<Schedules>() {
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
