//! Reads the open level again when its file is saved.

use bevy::prelude::*;

use super::open_level::{LevelOpened, OpenLevel};
use crate::{
    input::InputSystems,
    level::{Level, LevelError},
    platform::Background,
    session::{Arrival, FileSaved, Place, enter_screen},
    sim::{Hunt, Playback},
    theme::{Banner, Notice},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(Background::<Reading>::plugin).add_observer(read_again);
    app.add_observer(|_: On<LevelOpened>, mut reading: ResMut<Background<Reading>>| {
        reading.clear()
    });
    app.add_systems(PreUpdate, take_reading.before(InputSystems::Dispatch));
}

struct Reading(Result<Level, LevelError>);

fn read_again(_: On<FileSaved>, place: Res<Place>, mut reading: ResMut<Background<Reading>>) {
    if let (Some(source), None) = (place.source.clone(), place.draft) {
        reading.start(async move { Reading(source.load_for_window()) });
    }
}

/// A broken save keeps the last good board, under its error.
fn take_reading(
    mut reading: ResMut<Background<Reading>>,
    mut open: ResMut<OpenLevel>,
    mut place: ResMut<Place>,
    playback: Res<Playback>,
    hunt: Res<Hunt>,
    mut banner: ResMut<Banner>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(Reading(level)) = reading.take() else {
        return;
    };
    *banner = Banner::None;
    open.error = None;
    match level {
        Err(error) => {
            notice.clear();
            open.error = Some(error.into());
        }
        Ok(level) if level == *open.level && open.board.is_some() => {}
        Ok(level) => {
            open.set_level(level);
            let was_paused = playback.paused && hunt.ending().is_none();
            place.arrival = if was_paused { Arrival::PausedAt(0) } else { Arrival::FromStart };
            commands.trigger(LevelOpened);
            commands.queue(enter_screen);
        }
    }
}
