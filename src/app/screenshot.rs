//! `--screenshot`: saves the window once it is fully drawn, and exits.

use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::mpsc,
};

use bevy::{
    image::ImageFormat,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::error::WindowError;
use crate::{
    session::Analysis,
    sim::{Hunt, Playback},
    view::{Awake, Draw},
};

pub(super) fn take(app: &mut App, path: PathBuf) -> mpsc::Receiver<Result<(), WindowError>> {
    let (sender, outcome) = mpsc::channel();
    app.add_observer(move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
        _ = sender.send(
            save(&captured.image, &path)
                .map_err(|error| WindowError::Screenshot(path.clone(), error.to_string())),
        );
        exit.write(AppExit::Success);
    });
    app.add_systems(Update, capture_when_still.after(Draw::Show));
    outcome
}

fn capture_when_still(
    analysis: Res<Analysis>,
    playback: Res<Playback>,
    hunt: Res<Hunt>,
    mut awake: ResMut<Awake>,
    mut asked: Local<bool>,
    mut commands: Commands,
) {
    let still = (playback.paused || hunt.ending().is_some())
        && analysis.is_complete()
        && awake.is_settled();
    if still && !*asked {
        *asked = true;
        commands.spawn(Screenshot::primary_window());
    }
    if *asked {
        awake.keep();
    }
}

fn save(image: &Image, path: &Path) -> Result<(), Box<dyn Error>> {
    let png = ImageFormat::Png.as_image_crate_format().ok_or("this build cannot write PNG")?;
    Ok(image.clone().try_into_dynamic()?.to_rgb8().save_with_format(path, png)?)
}
