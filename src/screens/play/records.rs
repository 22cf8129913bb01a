//! Saving what the player has done.

use bevy::prelude::*;

use super::{
    chapter_end::FirstFinish,
    goals::stars_for,
    steering::{Driver, FinishedRun},
};
use crate::{
    level::code,
    library::Source,
    progress::{Change, Daily, LooseLevel, Moves, Record},
    session::{Analysis, OpenLevel, Place, Playlist, Saves, Screen, Show, has_new_analysis},
    sim::Hunt,
};

/// An attempt is written out after every move, so a longer one than this is not kept.
const LONGEST_KEPT_ATTEMPT: u64 = 50_000;
/// Nor is a level with no file, if it has a longer side than this.
const LARGEST_KEPT_LEVEL: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (save_run.run_if(resource_changed::<Hunt>), award_late_stars.run_if(has_new_analysis))
            .chain()
            .in_set(Show(Screen::Play)),
    );
}

fn save_run(
    hunt: Res<Hunt>,
    run: Res<Driver>,
    analysis: Analysis,
    open: Res<OpenLevel>,
    place: Res<Place>,
    mut finished: ResMut<FinishedRun>,
    mut first_finish: ResMut<FirstFinish>,
    mut saves: ResMut<Saves>,
) {
    let (Driver::Own, Some(board)) = (*run, open.board.clone()) else {
        return;
    };
    if hunt.seconds() > 0 && saves.progress.last_played.as_ref() != Some(&board) {
        saves.change(Change::Played(board.clone()));
        if let (Some(Source::Memory(..)), None) = (&place.source, place.draft)
            && open.level.board.size().longest_side() <= LARGEST_KEPT_LEVEL
        {
            let series = match place.playlist {
                Playlist::Puzzle(series) => Some(series),
                _ => None,
            };
            saves.change(Change::PlayedLoose(LooseLevel {
                code: code::encode(&open.level),
                series,
            }));
        }
    }
    if let (Some(day), None, 1..) = (place.playlist.day(), place.draft, hunt.seconds()) {
        let daily = if hunt.ending().is_some() { Daily::Solved } else { Daily::Begun };
        if saves.progress.days.get(&day) < Some(&daily) {
            saves.change(Change::Daily(day, daily));
        }
    }
    let moves = || Moves(hunt.history.directions());
    finished.0 = hunt.ending().map(|_| moves());
    let replaces_an_attempt = saves.progress.attempts.contains_key(&board);
    if hunt.ending().is_some() {
        first_finish.0 |= !saves.progress.records.contains_key(&board);
        let (stars, helped) =
            (stars_for(hunt.seconds(), &analysis), saves.progress.is_helped(&board));
        let record = Record { stars, moves: moves(), helped };
        saves.change(Change::Finished(board, record));
    } else if hunt.seconds() <= LONGEST_KEPT_ATTEMPT && (hunt.seconds() > 0 || replaces_an_attempt)
    {
        saves.change(Change::Attempt(board, moves()));
    }
}

/// A record that was set before the goals were known gets its stars when they are.
fn award_late_stars(analysis: Analysis, open: Res<OpenLevel>, mut saves: ResMut<Saves>) {
    if let Some(board) = &open.board
        && let Some(record) = saves.progress.records.get(board)
    {
        let stars = stars_for(record.seconds(), &analysis);
        if stars > record.stars {
            saves.change(Change::Stars(board.clone(), stars));
        }
    }
}
