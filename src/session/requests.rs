//! What screens and dialogs ask of the session.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Place, Screen};
use crate::puzzle::Difficulty;

/// Every way of leaving a screen.
#[derive(Event, Component, Clone, Debug, PartialEq)]
pub(crate) enum Go {
    To(Box<Place>),
    /// To another screen, with the same level.
    Screen(Screen),
    /// So many places on in the playlist.
    Neighbour(isize),
    Quit,
}

impl Go {
    pub const MENU: Self = Self::Screen(Screen::Menu);
}

impl From<Place> for Go {
    fn from(place: Place) -> Self {
        Self::To(Box::new(place))
    }
}

#[derive(Event, Component, Clone, Debug, PartialEq)]
pub(crate) struct SaveDraft {
    pub how: Saving,
    /// Where to go once it is saved.
    pub then: Option<Go>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Saving {
    /// Asks first if anything would be lost.
    Carefully,
    Anyway,
    /// In My levels.
    AsCopy,
    /// The user has agreed to replace any file that is there.
    As(PathBuf),
}

/// Takes the draft's file as it is on disk, in place of the edits.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ReloadDraft;

/// Asks for a puzzle, which opens once it has been found.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleRequest {
    Today,
    Endless(Difficulty),
}

/// Gives up the draft's edits, and goes on.
#[derive(Event, Component, Clone, Debug, PartialEq)]
pub(super) struct DiscardDraft(pub Go);

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sharing {
    /// Copies a link to the level, or on the desktop its code.
    Share,
    /// Opens the level that is on the clipboard.
    Paste,
}

/// Files in and out. The last three are for a browser, which has no folder that the user can open.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileRequest {
    OpenLevel,
    /// With no dialog to ask where, it saves a copy in My levels.
    SaveAs,
    DownloadDraft,
    Export,
    Import,
}

/// Leaves the game for the site's other page, which runs a solution.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct JudgePage;

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct SwitchLanguage;
