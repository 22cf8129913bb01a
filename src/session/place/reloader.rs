//! Notices when another program saves the open file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::model::Place;
use crate::platform::{FileWatcher, Waker};

pub(crate) fn plugin(app: &mut App) {
    // Before input and the change of screen, so that the new board and its screen arrive together.
    app.init_resource::<Reloader>().add_systems(First, watch_file);
}

#[derive(Event)]
pub(crate) struct FileSaved;

#[derive(Resource, Default)]
pub(crate) struct Reloader(Option<(PathBuf, FileWatcher)>);

/// It runs before each reading of the file, so that no save can fall between the two.
pub(super) fn watch_file(
    place: Res<Place>,
    waker: Res<Waker>,
    mut reloader: ResMut<Reloader>,
    mut commands: Commands,
) {
    match &reloader.0 {
        Some((path, watcher)) if Some(path.as_path()) == place.file() => {
            if !watcher.has_changed() {
                return;
            }
            commands.trigger(FileSaved);
        }
        _ => {}
    }
    reloader.0 =
        place.file().map(|path| (path.to_owned(), FileWatcher::for_file(&waker, path.to_owned())));
}
