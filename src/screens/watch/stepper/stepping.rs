//! Moving through a search, and on to the next.

use bevy::prelude::*;

use super::drawing::SteppedSearch;
use crate::{
    rules::SearchSteps,
    screens::watch::actions::WatchAction,
    session::OpenLevel,
    sim::{Hunt, Playback, Simulate, steering::Seek},
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(step);
    app.add_systems(Update, (leave_at_the_prize.before(Arrange), follow_hunt.after(Simulate)));
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum StepAction {
    CellBack,
    Cell,
    RingBack,
    Ring,
    ToStart,
    ToEnd,
    Done,
}

/// Goes back to the start of the present leg, which is where its search was made.
fn begin(
    action: On<WatchAction>,
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
    mut commands: Commands,
) {
    if *action != WatchAction::StepSearch || open.board.is_none() {
        return;
    }
    // No search follows the prize, so the one that found it is shown.
    let searched = hunt.meals().filter(|meal| Some(meal.cell) != hunt.prize());
    let last_meal = searched.last().map_or(0, |meal| meal.time);
    playback.paused = true;
    *seek = Seek::To(last_meal);
    commands.insert_resource(SteppedSearch { steps: SearchSteps::new(hunt.sea()), step: 0 });
    commands.queue(lay_out_again);
}

fn step(
    action: On<StepAction>,
    search: Option<ResMut<SteppedSearch>>,
    seek: Res<Seek>,
    mut commands: Commands,
) {
    let Some(mut search) = search.filter(|_| *seek == Seek::Idle || *action == StepAction::Done)
    else {
        return;
    };
    let (now, last) = (search.step, search.steps.last_step());
    let ends_ring = |&step: &usize| search.steps.ends_ring(step);
    search.step = match *action {
        StepAction::Done => {
            commands.remove_resource::<SteppedSearch>();
            return commands.queue(lay_out_again);
        }
        StepAction::Cell | StepAction::Ring if now == last => {
            return commands.trigger(WatchAction::NextMeal);
        }
        StepAction::CellBack | StepAction::RingBack if now == 0 => {
            return commands.trigger(WatchAction::PreviousMeal);
        }
        StepAction::Cell => now + 1,
        StepAction::CellBack => now - 1,
        StepAction::Ring => (now + 1..last).find(ends_ring).unwrap_or(last),
        StepAction::RingBack => (0..now).rfind(ends_ring).unwrap_or(0),
        StepAction::ToStart => 0,
        StepAction::ToEnd => last,
    };
}

/// The search of an earlier meal is met at its end, so that stepping back goes on smoothly.
fn follow_hunt(mut search: If<ResMut<SteppedSearch>>, hunt: Res<Hunt>, seek: Res<Seek>) {
    let shown = search.steps.sea();
    if *seek == Seek::Idle && !hunt.sea().has_eaten_prize() && shown.seconds() != hunt.seconds() {
        let is_earlier = hunt.history.fish_left() > shown.board().fish_count();
        search.steps = SearchSteps::new(hunt.sea());
        search.step = if is_earlier { search.steps.last_step() } else { 0 };
    }
}

fn leave_at_the_prize(
    _: If<Res<SteppedSearch>>,
    hunt: Res<Hunt>,
    seek: Res<Seek>,
    mut commands: Commands,
) {
    if *seek == Seek::Idle && hunt.sea().has_eaten_prize() {
        commands.trigger(StepAction::Done);
    }
}
