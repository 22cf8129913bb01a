//! The level that Watch and Play show.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    level::{Level, LevelError},
    library::Source,
    progress::BoardId,
    session::{Draft, Place},
    sim::{LoadLevel, large::gradual::LoadGradually},
    text::translate_level,
    view::{Framing, Subject},
};

#[derive(Resource)]
pub(crate) struct OpenLevel {
    /// The last good board from the place's source, or a lone shark if there has been none.
    pub level: Arc<Level>,
    /// Set once there has been a good board.
    pub board: Option<BoardId>,
    /// Why the latest reading failed.
    pub error: Option<Arc<LevelError>>,
    /// Its place in its playlist, from 0.
    pub number: Option<usize>,
    pub playlist_length: usize,
}

/// There is another [`OpenLevel::level`], so what was worked out about the last one no longer holds.
#[derive(Event)]
pub(crate) struct LevelOpened;

impl Default for OpenLevel {
    fn default() -> Self {
        Self {
            level: Arc::new(Level::lone_shark("")),
            board: None,
            error: None,
            number: None,
            playlist_length: 0,
        }
    }
}

impl OpenLevel {
    pub(crate) fn set_level(&mut self, level: Level) {
        self.board = Some(BoardId::of(&level));
        self.level = Arc::new(level);
    }

    pub fn subject(&self) -> Subject {
        if self.board.is_some() { Subject::Hunt } else { Subject::Nothing }
    }

    pub fn automatic_hunt(&self) -> LoadGradually {
        LoadGradually(LoadLevel { level: self.level.clone(), autopilot: true })
    }

    pub fn hunt_by_hand(&self) -> LoadGradually {
        LoadGradually(LoadLevel { level: self.level.clone(), autopilot: false })
    }
}

/// The place's playlist, and where its level is in it. A draft has none.
pub(crate) fn levels_around(place: &Place) -> (Vec<Source>, Option<usize>) {
    let Some(source) = place.source.as_ref().filter(|_| place.draft.is_none()) else {
        return default();
    };
    let levels = place.playlist.levels(source);
    let number = levels.iter().position(|level| level == source);
    (levels, number)
}

pub(crate) fn open_level(
    place: Res<Place>,
    draft: Option<ResMut<Draft>>,
    mut open: ResMut<OpenLevel>,
    mut framing: ResMut<Framing>,
    mut commands: Commands,
) {
    *open = OpenLevel::default();
    commands.trigger(LevelOpened);
    if !place.has_open_level() {
        return;
    }
    framing.fit();
    match (draft, &place.source) {
        (Some(mut draft), _) => {
            // The file may have been saved a moment ago, too lately for its watcher.
            draft.follow_file(false);
            open.set_level(draft.to_share());
        }
        (None, Some(source)) => {
            let (levels, number) = levels_around(&place);
            open.number = number;
            open.playlist_length = levels.len();
            match source.load_for_window() {
                Ok(mut level) => {
                    translate_level(&mut level, source);
                    place.playlist.name_puzzle(&mut level);
                    open.set_level(level);
                }
                Err(error) => {
                    open.level = Arc::new(Level::lone_shark(source.name()));
                    open.error = Some(error.into());
                }
            }
        }
        (None, None) => {}
    }
}
