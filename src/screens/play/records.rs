//! Saving what the player has done.

use bevy::prelude::*;

use super::{goals::stars_for, steering::Driver};
use crate::{
    progress::{Change, Moves, Record},
    session::{Analysis, OpenLevel, Saves, Screen, Show, has_new_analysis},
    sim::Hunt,
};

/// An attempt is written out after every move, so a longer one than this is not kept.
const LONGEST_KEPT_ATTEMPT: u64 = 50_000;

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
    mut saves: ResMut<Saves>,
) {
    let (Driver::Own, Some(board)) = (*run, open.board.clone()) else {
        return;
    };
    if hunt.seconds() > 0 && saves.progress.last_played.as_ref() != Some(&board) {
        saves.change(Change::Played(board.clone()));
    }
    let moves = || Moves(hunt.history.directions());
    let replaces_an_attempt = saves.progress.attempts.contains_key(&board);
    if hunt.ending().is_some() {
        let record = Record { stars: stars_for(hunt.seconds(), &analysis), moves: moves() };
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
