//! What outlasts a screen: where the user is, the open level, the editor's draft, and saved progress.

pub(crate) mod draft;
pub(crate) mod exchange;
mod level;
pub(crate) mod place;
mod requests;
mod stored;

use bevy::prelude::*;
pub(crate) use draft::model::{Brush, Draft, editing};
pub(crate) use exchange::pictures::SavePicture;
pub(crate) use level::{
    analysis::{Analysis, LookAhead, has_new_analysis},
    gap::{Gap, MealOrder},
    open_level::{LevelOpened, OpenLevel},
};
pub(crate) use place::{
    model::{Arrival, Place},
    navigation::begin,
    playlist::Playlist,
    screen::{Build, Present, Screen, Show, in_level, reset},
};
use place::{
    navigation::{enter_place, enter_screen},
    reloader::FileSaved,
};
pub(crate) use requests::{
    FileRequest, Go, JudgePage, PuzzleRequest, ReloadDraft, SaveDraft, Saving, Sharing,
    SwitchLanguage,
};
pub(crate) use stored::{
    data_folder::DataFolder,
    language::WantedLanguage,
    preferences::SystemReducesMotion,
    saves::{ProgressArrived, Saves},
};

/// It needs a [`DataFolder`], and [`begin`] to choose the first place.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        (stored::language::plugin, stored::saves::plugin, stored::preferences::plugin),
        (place::screen::plugin, place::navigation::plugin, place::reloader::plugin),
        (
            level::reload::plugin,
            level::analysis::plugin,
            level::gap::plugin,
            level::puzzles::plugin,
        ),
        (draft::saving::plugin, draft::disk::plugin, draft::recovery::plugin),
        (exchange::files::plugin, exchange::pictures::plugin, exchange::sharing::plugin),
    ));
}

#[cfg(test)]
mod tests;
