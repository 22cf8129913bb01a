//! Keys and clicks become the simulation's orders.

use bevy::prelude::*;

use super::Attempt;
use crate::{
    rules::{Bfs, Blocked, Cell},
    sim::{Bumped, Course, Hunt, LoadLevel, Order, Pilot, Playback},
    ui::{
        Action, Analysis, Arrival, Saves, Session,
        hud::description,
        layout::{Notice, Status},
        pointer::{BoardPointer, Gesture},
    },
    view::{Framing, Marks},
    words::count,
};

/// Cells a second. A click on a far cell goes faster, to arrive within `LONGEST_SWIM` seconds.
const CLICK_SPEED: f32 = 12.0;
const LONGEST_SWIM: f32 = 2.0;
const REPLAY_SPEED: f32 = 6.0;
const LONGEST_REPLAY: f32 = 60.0;
/// A longer board opens close up, following the shark.
const LARGEST_PLAYED_WHOLE: usize = 48;

pub(super) fn start(
    mut attempt: ResMut<Attempt>,
    mut framing: ResMut<Framing>,
    mut session: ResMut<Session>,
    saves: Res<Saves>,
    mut playback: ResMut<Playback>,
    mut orders: MessageWriter<Order>,
    mut notice: ResMut<Notice>,
) {
    *playback = Playback::at_speed(CLICK_SPEED);
    if std::mem::take(&mut session.arrival) == Arrival::TakingOver {
        orders.write(Order::TakeOver);
        notice.say("You have taken over. Z steps back through the shark's moves.");
        attempt.untouched_takeover = true;
    } else if orders.write_batch(saved_attempt(&session, &saves)).len() > 0 {
        notice.say("This is where you left off. R starts again.");
    }
    if session.level.board.size().longest_side() > LARGEST_PLAYED_WHOLE && !framing.following {
        framing.toggle_following();
    }
}

fn saved_attempt(session: &Session, saves: &Saves) -> Vec<Order> {
    let moves = session.board.as_ref().and_then(|board| saves.progress.attempts.get(board));
    moves.iter().flat_map(|moves| &moves.0).copied().map(Order::Step).collect()
}

pub(super) fn steer(
    mut actions: MessageReader<Action>,
    mut gestures: MessageReader<Gesture>,
    session: Res<Session>,
    analysis: Res<Analysis>,
    hunt: Res<Hunt>,
    mut attempt: ResMut<Attempt>,
    mut saves: ResMut<Saves>,
    mut playback: ResMut<Playback>,
    mut notice: ResMut<Notice>,
    mut orders: MessageWriter<Order>,
    mut commands: Commands,
) {
    let mut given = Vec::new();
    for action in actions.read() {
        match (action, analysis.best.get()) {
            (Action::Arrow(direction), _) => given.push(Order::Step(*direction)),
            (Action::Undo, _) => given.push(Order::Undo),
            (Action::Redo, _) => given.push(Order::Redo),
            (Action::Restart, _) => given.push(Order::Restart),
            (Action::Ghost, _) => saves.adjust(|settings| settings.ghost ^= true),
            (Action::ReplayBest, None) => notice.say("The best route is still being searched for."),
            (Action::ReplayBest, Some(best)) => {
                (attempt.replaying, playback.speed) =
                    (true, REPLAY_SPEED.max(best.seconds as f32 / LONGEST_REPLAY));
                orders.write_batch([Order::Restart, Order::Follow(best.moves.clone())]);
            }
            _ => {}
        }
    }
    for gesture in gestures.read() {
        if let Gesture::Click(cell) = *gesture {
            notice.clear();
            playback.speed =
                CLICK_SPEED.max(cell.manhattan(hunt.sea().shark().cell) as f32 / LONGEST_SWIM);
            given.push(Order::SwimTo(cell));
        }
    }
    if !given.is_empty() && std::mem::take(&mut attempt.replaying) {
        // Loaded afresh, so that neither undo nor redo can pass the replay off as the player's.
        commands.trigger(LoadLevel { level: session.level.clone(), pilot: Pilot::Player });
        given.retain(|order| *order == Order::Restart);
        orders.write_batch(saved_attempt(&session, &saves));
    }
    attempt.untouched_takeover &=
        !given.iter().any(|order| matches!(order, Order::Step(_) | Order::SwimTo(_)));
    orders.write_batch(given);
}

pub(super) fn explain(
    mut orders: MessageReader<Order>,
    mut bumps: MessageReader<Bumped>,
    hunt: Res<Hunt>,
    session: Res<Session>,
    attempt: Res<Attempt>,
    mut marks: ResMut<Marks>,
    mut notice: ResMut<Notice>,
    mut status: ResMut<Status>,
) {
    if orders.read().count() > 0 {
        marks.blocked = None;
    }
    if let Some(&Bumped(blocked)) = bumps.read().last() {
        let (cell, why) = match blocked {
            Blocked::Edge => (None, "That is the edge of the sea.".to_owned()),
            Blocked::Rock(cell) => (Some(cell), "Rock is in the way.".to_owned()),
            Blocked::BiggerFish(cell, size) => (
                Some(cell),
                format!(
                    "A fish of size {size} blocks a shark of size {}.",
                    hunt.sea().shark().size
                ),
            ),
            Blocked::NoPath(cell) => (Some(cell), "No path leads there.".to_owned()),
        };
        marks.blocked = cell;
        notice.warn(why);
    }
    status.0 = match hunt.ending() {
        _ if session.board.is_none() => String::new(),
        _ if attempt.replaying => {
            "This is the best route. Z goes back to your own attempt, and R starts afresh."
                .to_owned()
        }
        Some(ending) => format!("Finished in {}: {ending}.", count(hunt.seconds(), "second")),
        None => description(&session)
            .unwrap_or_else(|| "Eat every fish you can, in as few seconds as you can.".to_owned()),
    };
}

pub(super) fn preview_path(
    pointer: Res<BoardPointer>,
    hunt: Res<Hunt>,
    courses: Query<(), With<Course>>,
    mut shown: Local<Option<(Cell, Cell, u64)>>,
    mut bfs: Local<Bfs>,
    mut marks: ResMut<Marks>,
) {
    let goal = pointer.hovered.filter(|&cell| {
        courses.is_empty() && hunt.ending().is_none() && hunt.sea().board().size().contains(cell)
    });
    let wanted = goal.map(|goal| (hunt.sea().shark().cell, goal, hunt.revision));
    if std::mem::replace(&mut *shown, wanted) != wanted {
        marks.preview = goal.map_or(Vec::new(), |goal| bfs.find_path(hunt.sea(), goal));
    }
}
