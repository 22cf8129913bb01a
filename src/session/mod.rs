//! What outlasts a screen: the open level and its analysis, the editor's draft, saved progress, and
//! the way from one screen to the next.

mod draft;
mod exchange;
mod level;
mod navigation;
mod opening;
mod reload;
mod requests;
mod screen;
mod stored;

use bevy::prelude::*;
pub(crate) use draft::model::{Brush, Disk, Draft, editing};
pub(crate) use exchange::pictures::SavePicture;
#[cfg(target_family = "wasm")]
pub(crate) use exchange::sharing::{Whereabouts, open_or_refuse};
pub(crate) use level::analysis::{Analysis, LookAhead};
pub(crate) use level::gap::{Gap, MealOrder};
pub(crate) use level::open_level::{Arrival, OpenLevel};
pub(crate) use navigation::{FolderToShow, Start, begin};
pub(crate) use opening::Opening;
pub(crate) use requests::{
    FileRequest, Go, JudgePage, PuzzleRequest, ReloadDraft, SaveDraft, Saving, Sharing,
    SwitchLanguage,
};
pub(crate) use screen::{Inquiry, Present, Screen, in_level};
pub(crate) use stored::data_folder::DataFolder;
pub(crate) use stored::language::WantedLanguage;
pub(crate) use stored::saves::Saves;

/// It needs a [`DataFolder`], and [`begin`] to choose the first screen.
pub(crate) fn plugin(app: &mut App) {
    app.world().resource::<DataFolder>().sweep();
    app.add_plugins((
        stored::language::plugin,
        screen::plugin,
        navigation::plugin,
        reload::plugin,
        level::analysis::plugin,
        stored::saves::plugin,
        draft::saving::plugin,
        draft::disk::plugin,
        exchange::files::plugin,
        level::gap::plugin,
        exchange::pictures::plugin,
        stored::preferences::plugin,
        level::puzzles::plugin,
        draft::recovery::plugin,
        exchange::sharing::plugin,
    ));
}

#[cfg(test)]
mod tests;
