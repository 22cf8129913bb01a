//! What an author wants to know of a level whose best time is proved.

use std::time::Duration;

use super::{
    best::{Route, best_route},
    deadline::Deadline,
    optimum::{Optimum, moves_through, optimum_of},
    proof::remaining::MOST_TABLED_MEALS,
};
use crate::rules::{Cell, Direction, Meals, Sea, Tile};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AuthorsReport {
    pub best: Optimum,
    /// The moves that eat its meals in its order.
    pub moves: Vec<Direction>,
    /// Each fish without which both times are the same. `None` if there was no time to try them all.
    pub idle_fish: Option<Vec<Cell>>,
}

/// `None` unless `route` is proved and has few enough meals, or if `elapsed` reaches `limit` first.
pub(crate) async fn authors_report(
    sea: &Sea,
    route: &Route,
    limit: Duration,
    elapsed: impl Fn() -> Duration + Sync,
) -> Option<AuthorsReport> {
    let deadline = Deadline { elapsed: &elapsed, limit };
    let best =
        if route.proved { optimum_of(sea, route.seconds, deadline).await? } else { return None };
    if best.order.len() > MOST_TABLED_MEALS {
        return None;
    }
    let moves = moves_through(sea, &best.order);
    Some(AuthorsReport { best, moves, idle_fish: idle_fish(sea, route, deadline).await })
}

async fn idle_fish(sea: &Sea, route: &Route, deadline: Deadline<'_>) -> Option<Vec<Cell>> {
    let mut idle = Vec::new();
    for (cell, _) in sea.board().fish().filter(|&(cell, _)| Some(cell) != sea.prize()) {
        let mut board = sea.board().clone();
        board.set(cell, Tile::Water);
        let without = Sea::new(board, sea.shark()).with_prize(sea.prize());
        if deadline.passed() {
            return None;
        } else if Meals::new(without.clone()).last().map_or(0, |meal| meal.time) == route.automatic
        {
            let then = best_route(without, deadline.limit, deadline.elapsed).await;
            then.proved.then_some(())?;
            idle.extend((then.seconds == route.seconds).then_some(cell));
        }
    }
    Some(idle)
}
