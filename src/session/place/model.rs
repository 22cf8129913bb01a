//! Where the user is, as one value.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{playlist::Playlist, screen::Screen};
use crate::{
    judge::{Mistakes, SeenHunt},
    level::{SharedPack, generate::Dice},
    library::{Source, folder_of, is_pack_file, shared_pack_in},
    platform::storage,
};

/// A screen shows what this says, and a page's address is written from it.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub screen: Screen,
    /// The level that is shown or edited. In the menu, the one that was just left.
    pub source: Option<Source>,
    pub playlist: Playlist,
    /// Set in the editor, and on the screens that try its draft.
    pub draft: Option<DraftId>,
    pub arrival: Arrival,
    pub mistake: Option<Mistakes>,
    /// What the user's own program ate.
    pub meals: Option<SeenHunt>,
    /// What the user has said that their program printed.
    pub answers: Vec<String>,
}

/// Tells one draft from another until it has a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DraftId(u64);

/// How a hunt begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Arrival {
    #[default]
    FromStart,
    PausedAt(u64),
    /// The hunt goes on as it is, with the player steering.
    TakingOver,
    /// The best route is swum in place of the automatic one.
    Replaying,
}

impl Place {
    pub fn new(screen: Screen, source: Option<Source>) -> Self {
        let draft = (screen == Screen::Edit).then(|| DraftId(Dice::fresh_seed()));
        Self { screen, source, draft, ..default() }
    }

    pub fn of(screen: Screen, source: impl Into<Source>) -> Self {
        Self::new(screen, Some(source.into()))
    }

    /// The menu, with a folder's chapters in it.
    pub fn folder(folder: PathBuf) -> Self {
        Self { playlist: Playlist::Folder(folder), ..default() }
    }

    /// The menu, with a chapter for a pack that came as a code.
    pub fn shared(pack: SharedPack) -> Self {
        Self { playlist: Playlist::Shared(pack), ..default() }
    }

    /// A folder or a pack opens in the menu, and any other file on `screen`.
    pub fn of_path(screen: Screen, path: PathBuf) -> Self {
        if storage::is_folder(&path) {
            Self::folder(path)
        } else if is_pack_file(&path) {
            Self::folder(folder_of(&storage::full_path(path)).to_owned())
        } else if let Some(Ok(pack)) = shared_pack_in(&path) {
            Self::shared(pack)
        } else {
            Self::of(screen, Source::File(path))
        }
    }

    /// The same level on another screen.
    pub fn on(&self, screen: Screen) -> Self {
        let fresh = Self::new(screen, self.source.clone());
        if screen == Screen::Menu {
            // No file holds a shared pack, so the menu could not find it again.
            return match &self.playlist {
                shared @ Playlist::Shared(_) => Self { playlist: shared.clone(), ..fresh },
                _ => fresh,
            };
        }
        Self {
            playlist: self.playlist.clone(),
            draft: self.draft.or(fresh.draft),
            mistake: self.mistake.clone(),
            meals: self.meals.clone(),
            ..fresh
        }
    }

    pub fn arriving(self, arrival: Arrival) -> Self {
        Self { arrival, ..self }
    }

    /// The file that is open.
    pub fn file(&self) -> Option<&Path> {
        self.source.as_ref()?.path().filter(|_| self.screen != Screen::Menu)
    }

    pub fn is_replay(&self) -> bool {
        self.arrival == Arrival::Replaying
    }

    /// Whether its screen shows the [`OpenLevel`](crate::session::OpenLevel).
    pub fn has_open_level(&self) -> bool {
        !matches!(self.screen, Screen::Menu | Screen::Edit)
            && (self.source.is_some() || self.draft.is_some())
    }

    /// Whether this is about the draft that is open `here`. A file is known by its path, never by its looks.
    pub(super) fn has_draft_of(&self, here: &Self) -> bool {
        match self.file() {
            _ if self.draft.is_none() || here.draft.is_none() => false,
            Some(file) => here.file() == Some(file),
            None => self.draft == here.draft,
        }
    }
}
