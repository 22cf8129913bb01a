//! Saving what the player has done, and the result screen.

use bevy::prelude::*;

use super::{Attempt, goals::best_label};
use crate::{
    progress::{self, Change, Moves, Record},
    rules::Cell,
    sim::Hunt,
    ui::{
        Action, Analysis, Saves, Screen, Session,
        dialog::{Choice, Dialog, dialog},
        widgets::{BODY, SMALL, TITLE, bold, column, row, stars, text},
    },
    view::{Awake, Poses, palette},
    words::time_or_dots,
};

/// An attempt is written out after every move, so a longer one than this is not kept.
const LONGEST_KEPT_ATTEMPT: u64 = 50_000;

fn earned(seconds: u64, analysis: &Analysis) -> u8 {
    progress::stars(
        seconds,
        analysis.automatic_seconds(),
        analysis.best.get().map(|best| best.seconds),
    )
}

pub(super) fn save_progress(
    hunt: Res<Hunt>,
    analysis: Res<Analysis>,
    attempt: Res<Attempt>,
    session: Res<Session>,
    mut saves: ResMut<Saves>,
    mut saved_at: Local<(Cell, u64, u64, bool)>,
) {
    let position =
        (hunt.sea().shark().cell, hunt.seconds(), hunt.revision, hunt.ending().is_some());
    let moved = std::mem::replace(&mut *saved_at, position) != position;
    let Some(board) = session.board.clone().filter(|_| {
        !attempt.replaying && !attempt.untouched_takeover && (moved || analysis.is_changed())
    }) else {
        return;
    };
    // A record set before the goals were known gets its stars when they are.
    if let Some(record) = saves.progress.records.get(&board).filter(|_| analysis.is_changed()) {
        let stars = earned(record.seconds(), &analysis);
        if stars > record.stars {
            let record = Record { stars, moves: record.moves.clone() };
            saves.change(Change::Finished(board.clone(), record));
        }
    }
    if hunt.ending().is_some() {
        saves.change(Change::Finished(
            board,
            Record {
                stars: earned(hunt.seconds(), &analysis),
                moves: Moves(hunt.history.directions()),
            },
        ));
    } else if hunt.seconds() <= LONGEST_KEPT_ATTEMPT
        && (hunt.seconds() > 0 || saves.progress.attempts.contains_key(&board))
    {
        saves.change(Change::Attempt(board, Moves(hunt.history.directions())));
    }
}

#[derive(Component)]
pub(super) struct ResultCard;

pub(super) fn show_result(
    mut actions: MessageReader<Action>,
    hunt: Res<Hunt>,
    analysis: Res<Analysis>,
    attempt: Res<Attempt>,
    session: Res<Session>,
    poses: Res<Poses>,
    dialogs: Query<(Entity, Has<ResultCard>), With<Dialog>>,
    mut finished_frames: Local<u32>,
    mut commands: Commands,
    mut awake: ResMut<Awake>,
) {
    let finished = hunt.ending().filter(|_| !attempt.replaying && session.board.is_some());
    // The picture of the last bite starts a frame after the move, and is waited for.
    *finished_frames = if finished.is_some() && actions.read().count() == 0 {
        finished_frames.saturating_add(1)
    } else {
        0
    };
    for (card, _) in dialogs
        .iter()
        .filter(|&(_, is_result)| is_result && (finished.is_none() || analysis.is_changed()))
    {
        commands.entity(card).despawn();
    }
    let Some(ending) = finished.filter(|_| dialogs.is_empty()) else {
        return;
    };
    awake.keep();
    if *finished_frames < 2 || !poses.still {
        return;
    }
    let earned = earned(hunt.seconds(), &analysis);
    let title = match earned {
        3 => "Nobody could be faster!",
        2 if Some(hunt.seconds()) < analysis.automatic_seconds() => "You beat the automatic shark!",
        2 => "You matched the automatic shark",
        _ => "Well fed",
    };
    let title = if earned == 3 && !analysis.best.get().is_some_and(|best| best.proved) {
        "As fast as the best route found!"
    } else {
        title
    };
    let time = |label, seconds, colour| {
        (
            Node { width: px(120), align_items: AlignItems::Center, ..column(0.0) },
            children![
                bold(time_or_dots(seconds), TITLE, colour),
                text(label, SMALL, palette::MUTED)
            ],
        )
    };
    let times = children![
        time("You", Some(hunt.seconds()), palette::GOLD),
        time("Automatic shark", analysis.automatic_seconds(), palette::TEXT),
        time(best_label(&analysis), analysis.best.get().map(|best| best.seconds), palette::TEXT),
    ];
    let body = (
        Node { align_items: AlignItems::Center, ..column(14.0) },
        children![
            stars(earned, 52.0),
            (row(0.0), times),
            text(format!("The hunt is over: {ending}."), BODY, palette::MUTED)
        ],
    );
    let mut choices = vec![
        Choice("Menu", "Esc", Action::Menu),
        Choice("Try again", "R", Action::Restart),
        Choice("Replay best route", "B", Action::ReplayBest),
    ];
    choices.extend(session.neighbour(1).map(|_| Choice("Next level", "Enter", Action::NextLevel)));
    commands.spawn((dialog(Screen::Play, title, body, choices, true), ResultCard));
}
