//! Looks back over a finished run in the background, for where the best time was lost.

use bevy::prelude::*;

use super::actions::PlayAction;
use crate::{
    platform::{Job, Waker, stopwatch},
    route::{Slip, Trail, USUAL_TIME_LIMIT, find_slip},
    session::{Analysis, OpenLevel, Present, Screen},
    sim::{Hunt, Order, Simulate},
    text::tr,
    theme::frame::status::Notice,
    view::Awake,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>().add_observer(rewind);
    app.add_systems(
        Update,
        review_run.run_if(in_state(Screen::Play)).after(Simulate).before(Present),
    );
}

/// It is marked changed when its answer arrives.
#[derive(Resource, Default)]
pub(super) enum Review {
    /// The run is not over, or the best time is not known yet.
    #[default]
    Waiting,
    Looking(Option<Job<Option<Slip>>>),
    /// `None` if nothing was lost, or it cannot be proved where.
    Done(Option<Slip>),
}

impl Review {
    pub fn slip(&self) -> Option<Slip> {
        match *self {
            Self::Done(slip) => slip,
            Self::Waiting | Self::Looking(_) => None,
        }
    }
}

fn review_run(
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    analysis: Res<Analysis>,
    waker: Res<Waker>,
    mut review: ResMut<Review>,
    mut awake: ResMut<Awake>,
) {
    if hunt.is_changed() {
        *review = Review::Waiting;
    }
    match (review.bypass_change_detection(), analysis.best.get()) {
        (Review::Waiting, Some(best)) if hunt.ending().is_some() && !best.proved => {
            *review = Review::Done(None)
        }
        (Review::Waiting, Some(best)) if hunt.ending().is_some() => {
            let (run, best) =
                (Trail::of(open.level.sea(), &hunt.history.directions()), best.seconds);
            let work = async move { find_slip(&run, best, USUAL_TIME_LIMIT, stopwatch()).await };
            *review = Review::Looking(Some(Job::start(&waker, work)));
        }
        (Review::Looking(job), _) => {
            if let Some(slip) = Job::take_result(job) {
                *review = Review::Done(slip);
                awake.keep();
            }
        }
        _ => {}
    }
}

fn rewind(
    action: On<PlayAction>,
    review: Res<Review>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if let (PlayAction::Rewind, Some(slip)) = (*action, review.slip()) {
        commands.queue(Order::RewindTo(slip.second));
        notice.say(tr!("rewound"));
    }
}
