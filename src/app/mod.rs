//! Puts the window's plugins together and runs them.

mod screenshot;
mod startup;

use std::path::PathBuf;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{WindowResizeConstraints, WindowResolution},
};
pub(crate) use startup::WindowError;

pub(crate) use crate::{
    editor::Draft,
    ui::{Arrival, Screen, Session},
};
use crate::{
    sim::SimulationPlugin,
    ui::{Menu, Saves},
    view::Waker,
};

/// What the window opens with.
pub(crate) struct Launch {
    pub screen: Screen,
    pub session: Session,
    pub folder: Option<PathBuf>,
    pub draft: Option<Draft>,
    pub screenshot: Option<PathBuf>,
}

pub(crate) fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = App::new();
    startup::explain_failure(|| _ = app.add_plugins(engine()))?;

    // A screenshot looks the same whoever takes it, and leaves no trace.
    let saves = match launch.screenshot {
        Some(_) => Saves::default(),
        None => Saves::open(Waker::of(app.world())),
    };
    let mut menu = Menu::default();
    launch.folder.into_iter().for_each(|folder| menu.open_folder(folder));
    app.insert_resource(saves).insert_resource(menu).insert_state(launch.screen);
    app.add_plugins((
        SimulationPlugin,
        crate::view::plugin,
        crate::ui::plugin,
        crate::editor::plugin,
    ));
    launch.session.install(app.world_mut());
    if let Some(draft) = launch.draft {
        app.insert_resource(draft);
    }
    let saved = launch.screenshot.map(|path| screenshot::take(&mut app, path));
    run_systems_in_turn(&mut app);
    app.run();
    saved.map_or(Ok(()), |saved| saved.try_recv().unwrap_or(Err(WindowError::ClosedEarly)))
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

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Baby Shark".to_owned(),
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
        // Otherwise the window could come to rest before its shaders were ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // wgpu logs an error for every graphics driver that it tries and does not need.
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".to_owned(), ..default() })
        // It waits for a frame, and a resting window has none.
        .disable::<TerminalCtrlCHandlerPlugin>()
}
