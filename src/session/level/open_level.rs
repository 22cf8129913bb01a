//! The level that Watch and Play show.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    judge::Mistakes,
    level::{Level, LevelError, built_in},
    library::{Source, levels_beside},
    platform::FileVersion,
    progress::BoardId,
    puzzle::Difficulty,
    sim::LoadLevel,
    view::Subject,
};

/// How the next Watch or Play screen begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Arrival {
    #[default]
    FromStart,
    PausedAt(u64),
    /// The hunt goes on as it is, with the player steering.
    TakingOver,
}

#[derive(Resource)]
pub(crate) struct OpenLevel {
    pub source: Source,
    /// The last good board from the source, or a lone shark if there has been none.
    pub level: Arc<Level>,
    /// Set once there has been a good board.
    pub board: Option<BoardId>,
    /// The levels that "previous" and "next" go through.
    pub playlist: Vec<Source>,
    /// Whether the playlist is just the files beside this one.
    pub(crate) walks_its_folder: bool,
    /// Set if "next" is always another puzzle like this one.
    pub endless: Option<Difficulty>,
    pub arrival: Arrival,
    pub mistake: Option<Mistakes>,
    /// The source's file as it was just before it was last read.
    pub(crate) version: Option<FileVersion>,
    /// An error that is yet to be put in the banner.
    pub error: Option<LevelError>,
}

impl Default for OpenLevel {
    fn default() -> Self {
        Self::new(Level::lone_shark("").into())
    }
}

impl OpenLevel {
    /// A built-in level comes with the campaign or its chapter as its playlist, and a file with those beside it.
    pub fn new(source: Source) -> Self {
        Self::among(source, Vec::new())
    }

    /// An empty playlist stands for the usual one.
    pub fn among(source: Source, playlist: Vec<Source>) -> Self {
        let walks_its_folder = playlist.is_empty() && matches!(source, Source::File(_));
        let playlist = match &source {
            _ if !playlist.is_empty() => playlist,
            Source::File(path) => levels_beside(path),
            Source::BuiltIn(level) => {
                built_in::playlist(*level).into_iter().map(Source::BuiltIn).collect()
            }
            Source::Memory(_) => Vec::new(),
        };
        let version = source.path().and_then(FileVersion::of);
        let mut open = Self {
            level: Arc::new(Level::lone_shark(source.name())),
            source,
            board: None,
            playlist,
            walks_its_folder,
            endless: None,
            arrival: Arrival::FromStart,
            mistake: None,
            version,
            error: None,
        };
        match open.source.load_for_window() {
            Ok(level) => open.set_level(level),
            Err(error) => open.error = Some(error),
        }
        open
    }

    pub(crate) fn set_level(&mut self, level: Level) {
        self.board = Some(BoardId::of(&level));
        self.level = Arc::new(level);
    }

    /// Its place in the playlist, from 0.
    pub fn place(&self) -> Option<usize> {
        self.playlist.iter().position(|source| *source == self.source)
    }

    /// The level so many places on in the playlist, if there is one.
    pub fn neighbour(&self, offset: isize) -> Option<&Source> {
        self.playlist.get(self.place()?.checked_add_signed(offset)?)
    }

    pub fn has_next(&self) -> bool {
        self.endless.is_some() || self.neighbour(1).is_some()
    }

    pub fn subject(&self) -> Subject {
        if self.board.is_some() { Subject::Hunt } else { Subject::Nothing }
    }

    pub fn automatic_hunt(&self) -> LoadLevel {
        LoadLevel { level: self.level.clone(), autopilot: true }
    }

    pub fn hunt_by_hand(&self) -> LoadLevel {
        LoadLevel { level: self.level.clone(), autopilot: false }
    }
}
