//! Gives the level's own hint, and then points to the next fish of a best route from where the shark is now.

use std::time::Duration;

use bevy::prelude::*;

use super::actions::PlayAction;
use crate::{
    platform::{Background, stopwatch},
    route::{Route, best_route},
    session::{OpenLevel, Saves, Screen, Show, reset},
    sim::Hunt,
    text::tr,
    theme::*,
    view::{Marks, way_to_next_meal},
    words::cropped,
};

const TIME_LIMIT: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Background::<Route>::plugin)
        .init_resource::<WordsGiven>()
        .add_observer(ask_for_hint);
    app.add_systems(OnExit(Screen::Play), (forget_hint, reset::<WordsGiven>));
    app.add_systems(
        Update,
        (forget_hint.run_if(resource_changed::<Hunt>), show_hint)
            .chain()
            .in_set(Show(Screen::Play)),
    );
}

/// Whether the level's own hint has been given.
#[derive(Resource, Default)]
struct WordsGiven(bool);

fn ask_for_hint(
    action: On<PlayAction>,
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    mut words_given: ResMut<WordsGiven>,
    mut search: ResMut<Background<Route>>,
    mut notice: ResMut<Notice>,
) {
    if *action != PlayAction::Hint || hunt.ending().is_some() {
        return;
    }
    if !words_given.0 && !open.level.hint.is_empty() {
        words_given.0 = true;
        notice.say(tr!("hint-words", hint = cropped(&open.level.hint, 200)));
    } else {
        search.start(best_route(hunt.sea().clone(), TIME_LIMIT, stopwatch()));
        notice.say(tr!("hint-searching"));
    }
}

/// Any move makes a hint stale.
fn forget_hint(
    mut search: ResMut<Background<Route>>,
    mut marks: ResMut<Marks>,
    mut notice: ResMut<Notice>,
) {
    if !search.is_unasked() {
        search.clear();
        notice.clear();
    }
    marks.hint.clear();
}

fn show_hint(
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    mut saves: ResMut<Saves>,
    mut search: ResMut<Background<Route>>,
    mut marks: ResMut<Marks>,
    mut notice: ResMut<Notice>,
) {
    let Some(route) = search.take() else {
        return;
    };
    marks.hint = way_to_next_meal(hunt.sea().shark().cell.path(&route.moves), hunt.sea());
    if let (Some(fish), Some(board)) = (marks.hint.last(), &open.board) {
        saves.note_help(board.clone());
        notice.say(tr!("hint-found", cell = fish, seconds = route.seconds, proved = route.proved));
    }
}
