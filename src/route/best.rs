//! From the greedy order of meals to the best one found, spelled out as moves.

use std::time::Duration;

use super::{deadline::Deadline, improve::Improver};
use crate::{
    rules::{Bfs, Direction, Leg, Meals, Sea},
    steps::pause,
};

pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    /// The time on the clock when the route ends.
    pub seconds: u64,
    /// Whether no faster route exists.
    pub proved: bool,
    pub moves: Vec<Direction>,
}

/// The best route from the present position that can be found before `elapsed` reaches `limit`.
pub(crate) async fn best_route(
    sea: Sea,
    limit: Duration,
    elapsed: impl Fn() -> Duration + Sync,
) -> Route {
    // Indices, not cells: the largest boards have 16 million meals.
    let mut order = Vec::new();
    for meal in Meals::new(sea.clone()) {
        order.push(sea.board().size().index(meal.cell) as u32);
        pause().await;
    }
    let greedy = swim_order(sea.clone(), &order).await;
    if greedy.moves.len() == order.len() {
        // Every move is a meal.
        return Route { proved: true, ..greedy };
    }
    // Spelling out the final moves will take about as long as these did.
    let deadline = Deadline { elapsed: &elapsed, limit: limit.saturating_sub(elapsed()) };
    if deadline.passed() {
        return greedy;
    }
    let proved = Improver::new(&sea, &mut order, deadline).run().await;
    Route { proved, ..swim_order(sea, &order).await }
}

/// Swims to each fish in turn by the real rules, so that the time is one a player can match.
pub(super) async fn swim_order(mut sea: Sea, order: &[u32]) -> Route {
    let mut bfs = Bfs::default();
    let mut moves = Vec::new();
    for &index in order {
        let meal = sea.board().size().cell(index as usize);
        if sea.board().tile(meal).fish().is_none() {
            // It was eaten on the way to another.
            continue;
        }
        for cell in bfs.find_path(&sea, meal) {
            let Ok(made) = sea.swim(Leg::step(cell)) else { break };
            moves.push(Direction::between(made.before.cell, cell));
        }
        pause().await;
    }
    Route { seconds: sea.seconds(), proved: false, moves }
}
