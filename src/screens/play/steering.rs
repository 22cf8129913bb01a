//! Keys and clicks become the simulation's orders.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::actions::PlayAction;
use crate::{
    input::{CellClicked, Swiped},
    progress::Moves,
    session::{Analysis, Arrival, Go, LevelOpened, OpenLevel, Place, Saves, Screen},
    sim::{Hunt, Playback, steering::Order},
    text::tr,
    theme::*,
    view::{Framing, Marks},
};

/// Cells a second. A click on a far cell goes faster, to arrive within `LONGEST_SWIM` seconds.
const CLICK_SPEED: f32 = 12.0;
const LONGEST_SWIM: f32 = 2.0;
/// A longer board opens close up, following the shark.
const LARGEST_PLAYED_WHOLE: usize = 48;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Driver>().add_systems(OnEnter(Screen::Play), start).add_observer(steer);
    app.init_resource::<FinishedRun>();
    app.add_observer(|_: On<LevelOpened>, mut finished: ResMut<FinishedRun>| finished.0 = None);
}

/// Whose moves the hunt is made of. Only the player's own are saved or scored.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Driver {
    #[default]
    Own,
    /// The automatic shark or the best route began it.
    TakenOver,
}

/// The player's own, while its level stays open. The saved attempt goes when a run is finished.
#[derive(Resource, Default)]
pub(super) struct FinishedRun(pub Option<Moves>);

fn start(
    mut steering: Steering,
    place: Res<Place>,
    mut framing: ResMut<Framing>,
    mut notice: ResMut<Notice>,
) {
    *steering.playback = Playback::at_speed(CLICK_SPEED);
    let subject = steering.open.subject();
    steering.commands.insert_resource(subject);
    if place.arrival == Arrival::TakingOver {
        *steering.run = Driver::TakenOver;
        steering.commands.queue(Order::TakeOver);
        notice.say(tr!("taken-over", from_start = steering.hunt.seconds() == 0));
    } else if steering.resume_own_attempt() {
        notice.say(tr!("left-off"));
    }
    if steering.open.level.board.size().longest_side() > LARGEST_PLAYED_WHOLE && !framing.following
    {
        framing.toggle_following();
    }
}

fn steer(
    action: On<PlayAction>,
    mut steering: Steering,
    place: Res<Place>,
    analysis: Analysis,
    mut notice: ResMut<Notice>,
) {
    match *action {
        PlayAction::Swim(direction) => steering.give(Order::Steps(vec![direction])),
        PlayAction::Undo => steering.give(Order::Undo),
        PlayAction::Redo => steering.give(Order::Redo),
        PlayAction::Restart => steering.give(Order::Restart),
        PlayAction::Replay if analysis.best().is_none() => notice.say(tr!("best-not-ready")),
        PlayAction::Replay => {
            if let Some(board) = steering.open.board.clone() {
                steering.saves.note_help(board);
            }
            let replay = place.on(Screen::Watch).arriving(Arrival::Replaying);
            steering.commands.trigger(Go::from(replay));
        }
        _ => {}
    }
}

pub(super) fn swim_to_click(click: On<CellClicked>, mut steering: Steering) {
    let distance = click.cell.manhattan(steering.hunt.sea().shark().cell);
    steering.playback.speed = CLICK_SPEED.max(distance as f32 / LONGEST_SWIM);
    steering.give(Order::SwimTo(click.cell));
}

pub(super) fn swim_with_swipe(swipe: On<Swiped>, mut steering: Steering) {
    steering.give(Order::Steps(vec![swipe.direction]));
}

#[derive(SystemParam)]
pub(super) struct Steering<'w, 's> {
    run: ResMut<'w, Driver>,
    open: Res<'w, OpenLevel>,
    hunt: Res<'w, Hunt>,
    playback: ResMut<'w, Playback>,
    saves: ResMut<'w, Saves>,
    finished: Res<'w, FinishedRun>,
    marks: ResMut<'w, Marks>,
    commands: Commands<'w, 's>,
}

impl Steering<'_, '_> {
    fn give(&mut self, order: Order) {
        self.marks.blocked = None;
        let is_move = matches!(order, Order::Steps(_) | Order::SwimTo(_));
        // From the start the run is the player's, and the automatic moves cannot be redone into it.
        if *self.run == Driver::TakenOver && is_move && self.hunt.seconds() == 0 {
            *self.run = Driver::Own;
            self.commands.queue(Order::Forget);
        }
        if let (true, 0, Some(board)) = (is_move, self.hunt.seconds(), &self.open.board) {
            self.saves.note_first_move(board.clone());
        }
        self.commands.queue(order);
    }

    /// Loads the level afresh, so that neither undo nor redo can pass other moves off as the
    /// player's. Returns whether there was an unfinished attempt to go on with.
    fn resume_own_attempt(&mut self) -> bool {
        *self.run = Driver::Own;
        self.commands.queue(self.open.hunt_by_hand());
        let attempt =
            self.open.board.as_ref().and_then(|board| self.saves.progress.attempts.get(board));
        if let Some(moves) = attempt.or(self.finished.0.as_ref()) {
            self.commands.queue(Order::Steps(moves.0.clone()));
        }
        attempt.is_some()
    }
}
