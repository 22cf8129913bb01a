//! Opens the window, and says why if it cannot.

use std::path::PathBuf;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, error_handler::RenderErrorHandler},
};

use super::{
    error::WindowError,
    first_size::{desktop_window, fit_monitor},
    render_failure, screenshot, slow_frames,
};
use crate::{
    app::game::{add_game, engine, sleep_until_woken},
    platform::{close_own_console, system_reduces_motion},
    session::{Place, SystemReducesMotion, WantedLanguage},
    text::{Language, tr},
    theme::{Notice, hangul},
    workarounds::{alsa_noise::hush_audio_errors, window_panics::catch_failure},
};

/// wgpu and rfd log an error for each back end that they try, and we report a failure ourselves.
const QUIET: &str = "wgpu_hal=off,bevy_render=off,rfd=off,rodio=off";

/// What the window opens with.
pub(crate) struct Launch {
    pub place: Place,
    pub data_folder: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub language: Language,
}

pub(crate) fn run(
    Launch { place, data_folder, screenshot, language }: Launch,
) -> Result<(), WindowError> {
    if let Some(path) = &screenshot {
        screenshot::check_target(path)?;
    }
    let plugins = engine(desktop_window())
        // Otherwise the window could come to rest before its shaders were ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: QUIET.to_owned(), ..default() })
        // It waits for a frame, and a resting window has none.
        .disable::<TerminalCtrlCHandlerPlugin>();
    hush_audio_errors();
    let mut app = App::new();
    catch_failure(|| _ = app.add_plugins(plugins)).map_err(WindowError::of_panic)?;
    sleep_until_woken(&mut app);
    close_own_console();
    app.add_plugins(slow_frames::plugin);
    if screenshot.is_none() {
        app.add_systems(Startup, fit_monitor);
    }

    let has_hangul_font = hangul::has_font(app.world_mut());
    app.insert_resource(WantedLanguage { language, has_hangul_font });
    app.insert_resource(SystemReducesMotion(system_reduces_motion()));
    let keeps_nothing = data_folder.is_none() && screenshot.is_none();
    add_game(&mut app, place, data_folder);
    if keeps_nothing {
        app.world_mut().resource_mut::<Notice>().warn(tr!("no-data-folder"));
    }
    let saved = screenshot.map(|path| screenshot::take(&mut app, path));
    app.insert_resource(RenderErrorHandler(render_failure::quit));
    if let AppExit::Error(status) = app.run() {
        let reason = render_failure::REASON.get_or_init(|| status.to_string());
        return Err(WindowError::Render(reason.clone()));
    }
    saved.map_or(Ok(()), |saved| saved.try_recv().unwrap_or(Err(WindowError::ClosedEarly)))
}
