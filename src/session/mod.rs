//! What outlasts a screen: the open level and its analysis, the editor's draft, saved progress, and
//! the way from one screen to the next.

mod analysis;
mod data_folder;
mod draft;
mod draft_file;
mod draft_reload;
mod files;
mod gap;
mod kept_drafts;
mod language;
mod navigation;
mod open_level;
mod opening;
mod pictures;
mod preferences;
mod puzzles;
mod recovery;
mod reload;
mod requests;
mod saves;
mod screen;
mod sharing;
mod writer;

pub(crate) use analysis::{Analysis, LookAhead};
use bevy::prelude::*;
pub(crate) use data_folder::DataFolder;
pub(crate) use draft::{Brush, Disk, Draft, editing};
pub(crate) use gap::{Gap, MealOrder};
pub(crate) use language::WantedLanguage;
pub(crate) use navigation::{FolderToShow, Start, begin};
pub(crate) use open_level::{Arrival, OpenLevel};
pub(crate) use opening::Opening;
pub(crate) use pictures::SavePicture;
pub(crate) use requests::{
    FileRequest, Go, JudgePage, PuzzleRequest, ReloadDraft, SaveDraft, Saving, Sharing,
    SwitchLanguage,
};
pub(crate) use saves::Saves;
pub(crate) use screen::{Inquiry, Present, Screen, in_level};
#[cfg(target_family = "wasm")]
pub(crate) use sharing::{Whereabouts, open_or_refuse};

/// It needs a [`DataFolder`], and [`begin`] to choose the first screen.
pub(crate) fn plugin(app: &mut App) {
    app.world().resource::<DataFolder>().sweep();
    app.add_plugins((
        language::plugin,
        screen::plugin,
        navigation::plugin,
        reload::plugin,
        analysis::plugin,
        saves::plugin,
        draft_file::plugin,
        draft_reload::plugin,
        files::plugin,
        gap::plugin,
        pictures::plugin,
        preferences::plugin,
        puzzles::plugin,
        recovery::plugin,
        sharing::plugin,
    ));
}

#[cfg(test)]
mod tests;
