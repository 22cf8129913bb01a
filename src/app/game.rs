//! The whole game, the same with a window and without one.

use std::{path::PathBuf, time::Duration};

use bevy::{
    app::PluginGroupBuilder,
    ecs::schedule::SingleThreadedExecutor,
    input_focus::InputDispatchPlugin,
    prelude::*,
    ui_widgets::ButtonPlugin,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::rest;
use crate::{
    audio, input,
    platform::Waker,
    screens,
    session::{self, DataFolder, Place},
    sim::{SimulationPlugin, large::gradual, steering},
    theme,
    view::{OwnFrame, ViewPlugin},
};

/// Bevy's own plugins, as the game needs them.
pub(crate) fn engine(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        // The editor may have something to ask first.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // Keys reach text fields through our own queue.
        .disable::<InputDispatchPlugin>()
        // See `workarounds/quick_clicks.rs`.
        .disable::<ButtonPlugin>()
}

/// It needs the [`engine`] and a `Waker`.
pub(crate) fn add_game(app: &mut App, place: Place, data_folder: Option<PathBuf>) {
    app.insert_resource(DataFolder(data_folder)).insert_resource(OwnFrame);
    app.add_plugins((
        SimulationPlugin,
        steering::plugin,
        gradual::plugin,
        ViewPlugin,
        audio::plugin,
        input::plugin,
        theme::plugin,
        session::plugin,
        screens::plugin,
        rest::plugin,
    ));
    session::begin(app, place);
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

/// Makes frames come only with input, or by the [`Waker`].
pub(crate) fn sleep_until_woken(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    let proxy = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    app.insert_resource(Waker::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)));
}
