//! Looks back over a finished run in the background, for where the best time was lost.

use bevy::prelude::*;

use super::actions::PlayAction;
use crate::{
    platform::{Background, stopwatch},
    route::{Route, Slip, Trail, USUAL_TIME_LIMIT, find_slip},
    session::{Analysis, OpenLevel, Present, Screen},
    sim::{Hunt, Simulate, steering::Order},
    text::tr,
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Background::<Review>::plugin).add_observer(rewind);
    app.add_systems(
        Update,
        review_run.run_if(in_state(Screen::Play)).after(Simulate).before(Present),
    );
}

/// `None` if nothing was lost, or it cannot be proved where.
pub(super) struct Review(pub Option<Slip>);

fn review_run(
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    analysis: Analysis,
    mut review: ResMut<Background<Review>>,
) {
    if hunt.is_changed() {
        review.clear();
    }
    if let Some(&Route { seconds, proved, .. }) = analysis.best()
        && hunt.ending().is_some()
        && review.is_unasked()
    {
        let run = proved.then(|| Trail::of(open.level.sea(), &hunt.history.directions()));
        review.start(async move {
            let Some(run) = run else { return Review(None) };
            Review(find_slip(&run, seconds, USUAL_TIME_LIMIT, stopwatch()).await)
        });
    }
}

fn rewind(
    action: On<PlayAction>,
    review: Res<Background<Review>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if let (PlayAction::Rewind, Some(Review(Some(slip)))) = (*action, review.get()) {
        commands.queue(Order::RewindTo(slip.second));
        notice.say(tr!("rewound"));
    }
}
