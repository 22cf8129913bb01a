//! Points to the next fish of a best route from where the shark is now.

use std::time::Duration;

use bevy::prelude::*;

use super::Attempt;
use crate::{
    route::{Route, best_route},
    rules::{Cell, Sea},
    sim::Hunt,
    ui::{Action, job::Job, layout::Notice},
    view::{Marks, Waker},
    words::count,
};

const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Hint {
    job: Option<Job<Route>>,
    /// The position that it was asked for: any move makes it stale.
    asked_at: (Cell, u64, u64),
}

fn position(hunt: &Hunt) -> (Cell, u64, u64) {
    (hunt.sea().shark().cell, hunt.seconds(), hunt.revision)
}

pub(super) fn show_hint(
    mut actions: MessageReader<Action>,
    hunt: Res<Hunt>,
    waker: Res<Waker>,
    mut attempt: ResMut<Attempt>,
    mut marks: ResMut<Marks>,
    mut notice: ResMut<Notice>,
) {
    let hint = &mut attempt.hint;
    if std::mem::replace(&mut hint.asked_at, position(&hunt)) != position(&hunt) {
        hint.job = None;
        marks.hint.clear();
    }
    if actions.read().last() == Some(&Action::Hint) && hunt.ending().is_none() {
        let sea = hunt.sea().clone();
        hint.job =
            Some(Job::start(&waker, move |cancelled| best_route(&sea, TIME_LIMIT, cancelled)));
        notice.say("Looking for the best route from here…");
    }
    if let Some(route) = Job::finish(&mut hint.job) {
        marks.hint = path_to_first_meal(hunt.sea().clone(), &route);
        let claim = if route.proved {
            "The best finish from here"
        } else {
            "The best finish found from here"
        };
        if let Some(fish) = marks.hint.last() {
            notice.say(format!(
                "Go for the fish at {fish}. {claim} is {}.",
                count(route.seconds, "second")
            ));
        }
    }
}

fn path_to_first_meal(mut sea: Sea, route: &Route) -> Vec<Cell> {
    let mut path = Vec::new();
    for made in route
        .moves
        .iter()
        .map_while(|&direction| sea.leg(direction).and_then(|leg| sea.swim(leg)).ok())
    {
        path.push(made.leg.to);
        if made.eaten.is_some() {
            break;
        }
    }
    path
}
