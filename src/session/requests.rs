//! What screens and dialogs ask of the session.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    opening::Opening,
    screen::{Inquiry, Screen},
};
use crate::{input::Action, judge::Mistakes, library::Source, puzzle::Difficulty};

/// Every way of leaving a screen. `navigation.rs` decides where each one leads.
#[derive(Event, Component, Clone, Debug, PartialEq)]
pub(crate) enum Go {
    Menu,
    Quit,
    /// To a level, on Watch or Play, with the levels that "previous" and "next" go through.
    Level {
        source: Source,
        playlist: Vec<Source>,
        screen: Screen,
    },
    /// To a level that came as text.
    Open(Opening),
    /// To a file or a folder that was dropped on the window.
    Dropped(PathBuf),
    /// So many places on in the playlist.
    Neighbour(isize),
    Watch,
    Play,
    /// To Watch, with the best route in place of the automatic one.
    Replay,
    /// To Play, with the hunt going on from where it is.
    TakeOver,
    /// To the editor, with the open level.
    Edit,
    EditOther(Source),
    EditNew,
    /// From the editor to Watch or Play, keeping the draft.
    Try,
    Why(Inquiry),
    /// To Watch, with a mistaken shark on the open level.
    WatchMistake(Mistakes),
}

impl Action for Go {}

impl Go {
    pub(super) fn leaves_the_level(&self) -> bool {
        matches!(
            self,
            Self::Menu
                | Self::Quit
                | Self::Open(_)
                | Self::Dropped(_)
                | Self::EditOther(_)
                | Self::Level { .. }
                | Self::Why(Inquiry::Questions)
        )
    }
}

#[derive(Event, Component, Clone, Debug, PartialEq)]
pub(crate) struct SaveDraft {
    pub how: Saving,
    /// Where to go once it is saved.
    pub then: Option<Go>,
}

impl Action for SaveDraft {}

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

impl Action for ReloadDraft {}

/// Asks for a puzzle, which opens once it has been found.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleRequest {
    Today,
    Endless(Difficulty),
}

impl Action for PuzzleRequest {}

/// Gives up the draft's edits, and goes on.
#[derive(Event, Component, Clone, Debug, PartialEq)]
pub(super) struct DiscardDraft(pub Go);

impl Action for DiscardDraft {}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sharing {
    /// Copies a link to the level, or on the desktop its code.
    Share,
    /// Opens the level that is on the clipboard.
    Paste,
}

impl Action for Sharing {}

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

impl Action for FileRequest {}

/// Leaves the game for the site's other page, which runs a solution.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct JudgePage;

impl Action for JudgePage {}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct SwitchLanguage;

impl Action for SwitchLanguage {}
