//! The fastest way to eat everything that can be eaten.
//!
//! Eating only ever opens the board, so every order ends with the same fish eaten and a route is
//! an order of the greedy shark's meals. The search may plan a leg across a fish that it counts as
//! eaten later: swimming it eats that fish early, which never makes the rest longer.

mod anneal;
mod bound;
mod exact;
mod table;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use crate::{
    level::generate::Dice,
    rules::{Bfs, Cell, Direction, Leg, Meals, Sea, SharkState},
};
use table::Table;

pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);
/// The most meals that are reordered at once. Longer hunts are improved a stretch at a time.
const LONGEST_STRETCH: usize = 160;
/// On a board of more cells than `SMALL_BOARD`, measuring a long stretch could use up all the time.
const FIRST_STRETCH: usize = 16;
const SMALL_BOARD: usize = 10_000;
const MOST_EFFORT: usize = 64;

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
    let mut greedy = Meals::new(sea.clone());
    // Indices, not cells: the largest boards have 16 million meals.
    let mut order: Vec<u32> = greedy.by_ref().map(|meal| size.index(meal.cell) as u32).collect();
    let a_meal_a_second = greedy.sea().seconds() - sea.seconds() == order.len() as u64;
    // Spelling out the moves takes about this many times as long as the fast search did.
    let deadline =
        Deadline { started, limit: limit.saturating_sub(started.elapsed() * 12), cancelled };

    let proved = a_meal_a_second || improve(sea, &mut order, deadline);
    let meals = order.iter().map(|&index| size.cell(index as usize));
    swim_order(sea.clone(), meals.take_while(|_| !cancelled.load(Ordering::Relaxed)), proved)
}

/// Reorders the meals in ever longer and harder passes, and returns whether the order is proved best.
fn improve(sea: &Sea, order: &mut [u32], deadline: Deadline) -> bool {
    let size = sea.board().size();
    let (mut dice, mut bfs) = (Dice::new(0), Bfs::default());
    let mut stretch = if size.area() <= SMALL_BOARD { LONGEST_STRETCH } else { FIRST_STRETCH };
    let (mut first, mut effort) = (0, 1);
    let mut try_proof = order.len() <= exact::MAX_MEALS;
    while !deadline.passed() {
        // Where each meal is next to the last there is nothing to gain, so a stretch starts just before a gap.
        if order.len() > stretch && first > 0 {
            let touching = |pair: &&[u32]| {
                size.cell(pair[0] as usize).manhattan(size.cell(pair[1] as usize)) == 1
            };
            first +=
                order[first..].windows(2).take_while(touching).count().saturating_sub(stretch / 2);
        }
        let end = order.len().min(first + stretch);
        let shark = shark_before(sea, order, first);
        let meals = order[first..end].iter().map(|&index| size.cell(index as usize));
        let Some(table) = Table::measure(sea.board(), shark, meals, &mut bfs, deadline) else {
            break;
        };
        let pinned_end = end < order.len();
        let mut tour = anneal::anneal(&table, pinned_end, effort, &mut dice, deadline);
        let proved = table.meals() == order.len()
            && std::mem::take(&mut try_proof)
            && exact::prove(
                &table,
                &mut tour,
                Deadline { limit: deadline.limit / 5 * 4, ..deadline },
            );
        for (slot, &stop) in order[first..end].iter_mut().zip(&tour[1..]) {
            *slot = size.index(table.cell(stop)) as u32;
        }
        if proved {
            return true;
        } else if pinned_end {
            // Stretches overlap by a random amount, so that no seam between them lasts.
            first = end - 1 - dice.below(stretch / 3);
        } else {
            (first, effort, stretch) =
                (0, (effort * 2).min(MOST_EFFORT), (stretch * 2).min(LONGEST_STRETCH));
        }
    }
    false
}

/// The shark about to swim to meal number `meal`, with its size capped where growth stops mattering.
fn shark_before(sea: &Sea, order: &[u32], meal: usize) -> SharkState {
    let mut shark = sea.shark();
    for _ in 0..meal {
        if shark.size >= SharkState::EATS_ALL {
            break;
        }
        shark.eat();
    }
    if let Some(&previous) = order[..meal].last() {
        shark.cell = sea.board().size().cell(previous as usize);
    }
    shark
}

/// Swims to each fish in turn by the real rules, so that the time is one a player can match.
fn swim_order(mut sea: Sea, meals: impl Iterator<Item = Cell>, proved: bool) -> Route {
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
    Route { seconds: sea.seconds(), proved, moves }
}

#[cfg(test)]
mod tests;
