//! The fastest way to eat everything that can be eaten.
//!
//! Eating only ever opens the board, so every order ends with the same fish eaten and a route is
//! an order of the greedy shark's meals. The search may plan a leg across a fish that it counts as
//! eaten later: swimming it eats that fish early, which never makes the rest longer.

mod anneal;
mod bound;
mod exact;
mod improve;
mod table;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use crate::rules::{Bfs, Cell, Direction, Leg, Meals, Sea};
use improve::Improver;

pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    /// The time on the clock when the route ends.
    pub seconds: u64,
    /// Whether no faster route exists.
    pub proved: bool,
    pub moves: Vec<Direction>,
}

/// When to settle for the best route so far.
#[derive(Clone, Copy)]
struct Deadline<'a> {
    started: Instant,
    limit: Duration,
    cancelled: &'a AtomicBool,
}

impl Deadline<'_> {
    fn passed(self) -> bool {
        self.started.elapsed() >= self.limit || self.cancelled.load(Ordering::Relaxed)
    }
}

/// The best route from the present position that can be found within `limit`.
pub(crate) fn best_route(sea: &Sea, limit: Duration, cancelled: &AtomicBool) -> Route {
    let started = Instant::now();
    let size = sea.board().size();
    // Indices, not cells: the largest boards have 16 million meals.
    let mut order: Vec<u32> =
        Meals::new(sea.clone()).map(|meal| size.index(meal.cell) as u32).collect();
    let swim = |order: &[u32]| {
        let meals = order.iter().map(|&index| size.cell(index as usize));
        swim_order(sea.clone(), meals.take_while(|_| !cancelled.load(Ordering::Relaxed)))
    };
    let greedy = swim(&order);
    if greedy.moves.len() == order.len() {
        // Every move is a meal.
        return Route { proved: true, ..greedy };
    }
    // Spelling out the final moves will take about as long as these did.
    let deadline = Deadline { started, limit: limit.saturating_sub(started.elapsed()), cancelled };
    if deadline.passed() {
        return greedy;
    }
    let proved = Improver::new(sea, &mut order, deadline).run();
    Route { proved, ..swim(&order) }
}

/// Swims to each fish in turn by the real rules, so that the time is one a player can match.
fn swim_order(mut sea: Sea, meals: impl Iterator<Item = Cell>) -> Route {
    let mut bfs = Bfs::default();
    let mut moves = Vec::new();
    for meal in meals {
        if sea.board().tile(meal).fish().is_some() {
            let made = bfs
                .find_path(&sea, meal)
                .into_iter()
                .map_while(|cell| sea.swim(Leg::step(cell)).ok());
            moves.extend(made.map(|made| Direction::between(made.before.cell, made.leg.to)));
        }
    }
    Route { seconds: sea.seconds(), proved: false, moves }
}

#[cfg(test)]
mod tests;
