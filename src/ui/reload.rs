//! Reloads the open level when its file is saved.
//!
//! It polls the path instead of subscribing to the file, which is the same whether an editor writes
//! in place, renames over it, or deletes it and writes it again.

use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use super::{
    Arrival, Screen, Session,
    banner::Banner,
    in_level,
    job::{Job, still_wanted},
    layout::Notice,
};
use crate::{
    Level, LevelError,
    level::Source,
    sim::{Hunt, Playback},
    view::Waker,
};

const POLL: Duration = Duration::from_millis(150);
/// Lets a save that empties the file first finish before it is read.
const SETTLE: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    // Before the state transition, so that the new board and its screen arrive together.
    app.add_systems(First, reload.run_if(in_level));
}

/// Enough about a regular file to tell that it has been saved again.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Stamp(Option<(u64, [Option<SystemTime>; 2], bool)>);

impl Stamp {
    pub fn of(source: &Source) -> Self {
        let Source::File(path) = source else {
            return Self(None);
        };
        let file = path.metadata().ok().filter(|file| file.is_file());
        Self(file.map(|file| {
            (file.len(), [file.modified().ok(), file.created().ok()], file.permissions().readonly())
        }))
    }
}

#[derive(Default)]
struct Watcher {
    watching: Option<(Source, Stamp)>,
    job: Option<Job<Option<(Stamp, Result<Level, LevelError>)>>>,
}

fn reload(
    mut watcher: Local<Watcher>,
    mut session: ResMut<Session>,
    screen: Res<State<Screen>>,
    playback: Res<Playback>,
    hunt: Res<Hunt>,
    waker: Res<Waker>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let is_current = watcher
        .watching
        .as_ref()
        .is_some_and(|(source, stamp)| *source == session.source && *stamp == session.stamp);
    if is_current && let Some((stamp, loaded)) = Job::finish(&mut watcher.job).flatten() {
        session.stamp = stamp;
        match loaded {
            Err(error) => {
                notice.clear();
                commands.insert_resource(Banner::Error(error));
            }
            Ok(level) => {
                if level != *session.level || session.board.is_none() {
                    session.set_level(level);
                    session.arrival = if playback.paused && hunt.ending().is_none() {
                        Arrival::PausedAt(0)
                    } else {
                        Arrival::FromStart
                    };
                    commands.set_state(**screen);
                }
                commands.insert_resource(Banner::None);
            }
        }
    }
    if !matches!(session.source, Source::File(_)) {
        *watcher = Watcher::default();
    } else if !is_current || watcher.job.is_none() {
        let (source, seen) = (session.source.clone(), session.stamp);
        watcher.watching = Some((source.clone(), seen));
        watcher.job = Some(Job::start(&waker, move |cancelled| {
            while Stamp::of(&source) == seen {
                std::thread::sleep(POLL);
                still_wanted(cancelled).then_some(())?;
            }
            std::thread::sleep(SETTLE);
            Some((Stamp::of(&source), source.load_for_window()))
        }));
    }
}
