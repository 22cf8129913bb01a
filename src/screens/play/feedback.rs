//! What the screen tells a player as they go: refusals, the status line and the path under the
//! pointer.

use bevy::prelude::*;

use crate::{
    input::{BoardPointer, Devices},
    rules::{Bfs, Blocked},
    screens::hud::description,
    session::{OpenLevel, Saves, Screen, Show},
    sim::{Course, Hunt, Refused},
    text::tr,
    theme::*,
    view::Marks,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (explain_refusal, show_status, preview_path).in_set(Show(Screen::Play)),
    );
}

fn explain_refusal(
    mut refusals: MessageReader<Refused>,
    hunt: Res<Hunt>,
    mut marks: ResMut<Marks>,
    mut notice: ResMut<Notice>,
) {
    let Some(&Refused { cell, why }) = refusals.read().last() else {
        return;
    };
    marks.blocked = (why != Blocked::Edge).then_some(cell);
    notice.warn(match why {
        Blocked::Edge => tr!("blocked-edge"),
        Blocked::Rock => tr!("blocked-rock"),
        Blocked::BiggerFish(fish) => tr!("blocked-fish", fish, shark = hunt.sea().shark().size),
        Blocked::TooFar => tr!("blocked-no-path"),
    });
}

fn show_status(
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    devices: Res<Devices>,
    saves: Res<Saves>,
    mut status: ResMut<Status>,
) {
    status.0 = if open.board.is_none() {
        String::new()
    } else if let Some(ending) = hunt.ending() {
        tr!("play-finished", seconds = hunt.seconds(), ending)
    } else if !devices.keyboard && hunt.seconds() == 0 && saves.progress.records.is_empty() {
        // A phone has no room to say this all the time.
        let how = tr!("play-how", keyboard = false);
        description(&open).map_or(how.clone(), |description| format!("{description} {how}"))
    } else {
        description(&open).unwrap_or_else(|| tr!("play-goal", prize = hunt.prize().is_some()))
    };
}

/// Marks the path that a click would swim.
fn preview_path(
    pointer: Res<BoardPointer>,
    hunt: Res<Hunt>,
    courses: Query<(), With<Course>>,
    mut bfs: Local<Bfs>,
    mut marks: ResMut<Marks>,
) {
    if !pointer.is_changed() && !hunt.is_changed() {
        return;
    }
    marks.preview = match pointer.hovered {
        Some(goal) if !pointer.is_set_aside && courses.is_empty() && hunt.ending().is_none() => {
            bfs.find_path(hunt.sea(), goal)
        }
        _ => Vec::new(),
    };
}
