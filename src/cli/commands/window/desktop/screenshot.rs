//! `--screenshot`: saves the window once it is fully drawn, and exits.

use std::{
    error::Error,
    io::{Cursor, Read},
    path::{Path, PathBuf},
    sync::mpsc,
};

use bevy::{
    image::ImageFormat,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::RequestRedraw,
};

use super::error::WindowError;
use crate::{
    app::rest::{FramesToDraw, rest_when_idle},
    platform::{background::Working, storage},
    sim::{Hunt, Playback},
};

pub(crate) fn take(app: &mut App, path: PathBuf) -> mpsc::Receiver<Result<(), WindowError>> {
    let (sender, outcome) = mpsc::channel();
    app.add_observer(move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
        _ = sender.send(check_target(&path).and_then(|()| {
            save(&captured.image, &path)
                .map_err(|error| WindowError::Screenshot(path.clone(), error.to_string()))
        }));
        exit.write(AppExit::Success);
    });
    app.add_systems(Last, capture_when_still.after(rest_when_idle));
    outcome
}

fn capture_when_still(
    working: Res<Working>,
    playback: Res<Playback>,
    hunt: Res<Hunt>,
    frames: Res<FramesToDraw>,
    mut asked: Local<bool>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let has_stopped = playback.paused || hunt.ending().is_some();
    if has_stopped && !working.0 && frames.0 == 0 && !*asked {
        *asked = true;
        commands.spawn(Screenshot::primary_window());
    }
    if *asked {
        redraw.write(RequestRedraw);
    }
}

fn save(image: &Image, path: &Path) -> Result<(), Box<dyn Error>> {
    let png = ImageFormat::Png.as_image_crate_format().ok_or("this build cannot write PNG")?;
    let mut bytes = Cursor::new(Vec::new());
    image.clone().try_into_dynamic()?.to_rgb8().write_to(&mut bytes, png)?;
    Ok(storage::replace(path, bytes.into_inner())?)
}

/// A screenshot may replace only a PNG, or a file with nothing in it to lose.
pub(crate) fn check_target(path: &Path) -> Result<(), WindowError> {
    const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
    if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    let length = SIGNATURE.len() as u64;
    match storage::open(path).and_then(|file| file.take(length).read_to_end(&mut start)) {
        Ok(_) if start.is_empty() || start == SIGNATURE => Ok(()),
        _ => Err(WindowError::NotPng(path.to_owned())),
    }
}
