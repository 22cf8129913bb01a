//! Starts the game on the page's canvas.

use std::{panic, process::ExitCode};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use serde::Deserialize;

use super::{files, font, messages, mirror, narration};
use crate::{
    app::game::{add_game, engine, sleep_until_woken},
    input::Devices,
    platform::{page, storage},
    session::{
        DataFolder, JudgePage, SystemReducesMotion, WantedLanguage, draft::recovery::Reloaded,
        exchange::sharing::open_or_refuse, place::address::Address,
    },
    text::{Language, tr},
    theme::Notice,
};

/// The page as it was opened.
#[derive(Default, Deserialize)]
struct Opened {
    address: Address,
    width: u32,
    height: u32,
    keyboard: bool,
    touch: bool,
    language: Language,
    reduced_motion: bool,
}

/// Starts the game on the page's canvas, and returns at once.
pub fn run() -> ExitCode {
    let Opened { address, width, height, keyboard, touch, language, reduced_motion } =
        serde_json::from_str(&page::opening()).unwrap_or_default();
    let window = Window {
        title: tr!("game-name"),
        resolution: (width, height).into(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        // It would block pasting and the browser's shortcuts. The page stops what must be stopped.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(engine(window).set(LogPlugin { level: Level::ERROR, ..default() }));
    explain_failures(&mut app);
    sleep_until_woken(&mut app);

    app.insert_resource(WantedLanguage { language, has_hangul_font: false });
    font::install(app.world_mut());
    // An address may be refused, or a draft named, before the game is put together.
    language.make_current();
    let data = DataFolder(storage::data_folder());
    let saved = address.saved_drafts();
    let place = address.place(&saved);
    app.insert_resource(saved);
    if let Some(window) = address.window() {
        app.insert_resource(Reloaded(window));
    }
    app.insert_resource(Devices { keyboard, touch });
    app.insert_resource(SystemReducesMotion(reduced_motion));
    add_game(&mut app, place.as_ref().cloned().unwrap_or_default(), data.0.clone());
    app.add_plugins((
        messages::plugin,
        mirror::plugin,
        narration::plugin,
        files::plugin,
        font::plugin,
    ));
    app.add_observer(|_: On<JudgePage>| page::open_judge());
    if data.0.is_none() {
        app.world_mut().resource_mut::<Notice>().warn(tr!("browser-storage-forbidden"));
    }
    if place.is_err() {
        open_or_refuse(app.world_mut(), place);
    }
    app.run();
    ExitCode::SUCCESS
}

fn explain_failures(app: &mut App) {
    panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::fail(&format!("{:?}: {}", error.ty, error.description));
        RenderErrorPolicy::StopRendering
    }));
}
