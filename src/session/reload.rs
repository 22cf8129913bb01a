//! Reloads the open level when its file is saved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    level::{
        analysis::Analysis,
        open_level::{Arrival, OpenLevel},
    },
    navigation::show,
    screen::{Screen, in_level},
};
use crate::{
    level::{Level, LevelError},
    library::Source,
    platform::{FileVersion, FileWatcher, Job, Waker},
    sim::{Hunt, Playback},
    theme::frame::{banner::Banner, status::Notice},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reloader>();
    // Before input and the change of screen, so that the new board and its screen arrive together.
    app.add_systems(First, take_reading.run_if(in_level));
    app.add_systems(Last, watch_file.run_if(in_level));
}

#[derive(Resource, Default)]
struct Reloader {
    /// The file, as it was when it was read.
    watched: Option<(PathBuf, Option<FileVersion>)>,
    watcher: Option<FileWatcher>,
    reading: Option<Job<Reading>>,
}

struct Reading {
    version: Option<FileVersion>,
    level: Result<Level, LevelError>,
}

/// Keeps a watcher on the open file, and reads the file in the background once it has changed.
fn watch_file(open: Res<OpenLevel>, waker: Res<Waker>, mut reloader: ResMut<Reloader>) {
    let Source::File(path) = &open.source else {
        *reloader = Reloader::default();
        return;
    };
    let wanted = Some((path.clone(), open.version));
    if reloader.watched != wanted {
        let watcher = FileWatcher::start(&waker, path.clone(), open.version);
        *reloader = Reloader { watched: wanted, watcher: Some(watcher), reading: None };
    } else if reloader.watcher.take_if(|watcher| watcher.has_changed()).is_some() {
        let path = path.clone();
        reloader.reading = Some(Job::start_storing(&waker, || Reading {
            version: FileVersion::of(&path),
            level: Source::File(path).load_for_window(),
        }));
    }
}

/// A broken save keeps the last good board, under its error.
fn take_reading(
    mut reloader: ResMut<Reloader>,
    mut open: ResMut<OpenLevel>,
    screen: Res<State<Screen>>,
    playback: Res<Playback>,
    hunt: Res<Hunt>,
    mut banner: ResMut<Banner>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(Reading { version, level }) = Job::take_result(&mut reloader.reading) else {
        return;
    };
    open.version = version;
    reloader.watched = None;
    let level = match level {
        Ok(level) => level,
        Err(error) => {
            notice.clear();
            *banner = Banner::Error(error.into());
            return;
        }
    };
    *banner = Banner::None;
    if level != *open.level || open.board.is_none() {
        open.set_level(level);
        let was_paused = playback.paused && hunt.ending().is_none();
        open.arrival = if was_paused { Arrival::PausedAt(0) } else { Arrival::FromStart };
        commands.insert_resource(Analysis::default());
        let screen = **screen;
        commands.queue(move |world: &mut World| show(world, screen));
    }
}
