//! Gives the level's own hint, and then points to the next fish of a best route from where the shark is now.

use std::time::Duration;

use bevy::prelude::*;

use super::actions::PlayAction;
use crate::{
    platform::{Job, Waker, stopwatch},
    route::{Route, best_route},
    session::{OpenLevel, Present, Screen},
    sim::Hunt,
    text::tr,
    theme::frame::status::Notice,
    view::{Marks, way_to_next_meal},
    words::cropped,
};

const TIME_LIMIT: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HintSearch>().add_observer(ask_for_hint);
    app.add_systems(
        OnExit(Screen::Play),
        (forget_hint, |mut search: ResMut<HintSearch>| search.has_given_words = false),
    );
    app.add_systems(
        Update,
        (forget_hint.run_if(resource_changed::<Hunt>), show_hint)
            .chain()
            .run_if(in_state(Screen::Play))
            .in_set(Present),
    );
}

#[derive(Resource, Default)]
struct HintSearch {
    job: Option<Job<Route>>,
    has_given_words: bool,
}

fn ask_for_hint(
    action: On<PlayAction>,
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    waker: Res<Waker>,
    mut search: ResMut<HintSearch>,
    mut notice: ResMut<Notice>,
) {
    if *action != PlayAction::Hint || hunt.ending().is_some() {
        return;
    }
    if !search.has_given_words && !open.level.hint.is_empty() {
        search.has_given_words = true;
        notice.say(tr!("hint-words", hint = cropped(&open.level.hint, 200)));
    } else {
        search.job =
            Some(Job::start(&waker, best_route(hunt.sea().clone(), TIME_LIMIT, stopwatch())));
        notice.say(tr!("hint-searching"));
    }
}

/// Any move makes a hint stale.
fn forget_hint(
    mut search: ResMut<HintSearch>,
    mut marks: ResMut<Marks>,
    mut notice: ResMut<Notice>,
) {
    if search.job.take().is_some() {
        notice.clear();
    }
    marks.hint.clear();
}

fn show_hint(
    hunt: Res<Hunt>,
    mut search: ResMut<HintSearch>,
    mut marks: ResMut<Marks>,
    mut notice: ResMut<Notice>,
) {
    let Some(route) = Job::take_result(&mut search.job) else {
        return;
    };
    marks.hint = way_to_next_meal(hunt.sea().shark().cell.path(&route.moves), hunt.sea());
    if let Some(fish) = marks.hint.last() {
        notice.say(tr!("hint-found", cell = fish, seconds = route.seconds, proved = route.proved));
    }
}
