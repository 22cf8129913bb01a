//! What the screen tells a player as they go: refusals, the status line, the ghost and the path
//! under the pointer.

use bevy::prelude::*;

use super::{actions::PlayAction, steering::Run};
use crate::{
    input::{BoardPointer, Devices},
    rules::{Bfs, Blocked},
    screens::hud::description,
    session::{Analysis, OpenLevel, Present, Saves, Screen},
    sim::{Course, Hunt, Refused},
    text::tr,
    theme::{
        buttons::{Lit, light},
        status::{Notice, Status},
    },
    view::{Ghost, Marks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (explain_refusal, show_status, show_ghost, preview_path)
            .run_if(in_state(Screen::Play))
            .in_set(Present),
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
        Blocked::BiggerFish(fish) => {
            tr!("blocked-fish", fish = fish, shark = hunt.sea().shark().size)
        }
        Blocked::TooFar => tr!("blocked-no-path"),
    });
}

fn show_status(
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    run: Res<Run>,
    devices: Res<Devices>,
    saves: Res<Saves>,
    mut status: ResMut<Status>,
) {
    status.0 = if open.board.is_none() {
        String::new()
    } else if *run == Run::Replay {
        tr!("replaying")
    } else if let Some(ending) = hunt.ending() {
        tr!("play-finished", seconds = hunt.seconds(), ending = ending)
    } else if !devices.keyboard && hunt.seconds() == 0 && saves.progress.records.is_empty() {
        // A phone has no room to say this all the time.
        tr!("play-how", keyboard = false)
    } else {
        description(&open).unwrap_or_else(|| tr!("play-goal"))
    };
}

fn show_ghost(
    analysis: Res<Analysis>,
    saves: Res<Saves>,
    hunt: Res<Hunt>,
    mut ghost: ResMut<Ghost>,
    mut buttons: Query<(&PlayAction, &mut Lit)>,
) {
    let shown = saves.settings().ghost;
    light(&mut buttons, |action| *action == PlayAction::Ghost && shown);
    ghost.0 = match analysis.automatic_track.get() {
        Some(track) if shown => track.at(hunt.seconds()),
        _ => None,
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
        Some(goal) if courses.is_empty() && hunt.ending().is_none() => {
            bfs.find_path(hunt.sea(), goal)
        }
        _ => Vec::new(),
    };
}
