//! From the greedy order of meals to the best one found.

use std::time::Duration;

use super::{
    deadline::{Deadline, Pacer},
    distances::Distances,
    prize::search::PrizeSearch,
    proof::{exact, lower_bound::lower_bound, meal_set::MAX_MEALS, table::Table},
    shorten::{improve::Improver, tour::Tour},
    way::swim_order,
};
use crate::rules::{Bfs, Cell, Direction, Meals, Sea, SharkState};

pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);
/// A move turns a stretch of the order round, so a longer order is improved a part at a time.
const LONGEST_PART: usize = 20_000;
/// Kicks for each meal before a proof, which is quicker the better the time that it must beat.
const KICKS_BEFORE_PROOF: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    /// The time on the clock when the route ends.
    pub seconds: u64,
    /// Whether no faster route exists.
    pub proved: bool,
    /// No route ends sooner.
    pub at_least: u64,
    /// When the automatic shark would end.
    pub automatic: u64,
    pub moves: Vec<Direction>,
}

/// The best route from the present position that can be found before `elapsed` reaches `limit`.
pub(crate) async fn best_route(
    sea: Sea,
    limit: Duration,
    elapsed: impl Fn() -> Duration + Sync,
) -> Route {
    // Indices, not cells: the largest boards have 16 million meals.
    let (mut order, mut pacer) = (Vec::new(), Pacer::default());
    for meal in Meals::new(sea.clone()) {
        order.push(sea.board().size().index(meal.cell) as u32);
        pacer.did(meal.distance.saturating_pow(2) as usize).await;
    }
    let began_spelling = elapsed();
    let mut moves = swim_order(sea.clone(), &order).await;
    let (greedy, mut at_least) = (moves.len() as u64, order.len() as u64);

    // A better order must be spelled out too, and its legs may be harder to find.
    let kept_back = (elapsed() - began_spelling) * 2 + limit / 50;
    let deadline = Deadline { elapsed: &elapsed, limit: limit.saturating_sub(kept_back) };
    let last_meal = order.last().map(|&index| sea.board().size().cell(index as usize));
    // A prize that the automatic shark never eats is never eaten, and changes nothing.
    if let Some(prize) = sea.prize().filter(|&prize| Some(prize) == last_meal) {
        let search = PrizeSearch::new(&sea, prize).await;
        at_least = search.improve(&mut order, greedy, deadline).await;
        moves = swim_order(sea.clone(), &order).await;
    } else if greedy > at_least && !deadline.passed() {
        let mut search =
            RouteSearch { sea: &sea, order: &mut order, distances: Distances::new(sea.board()) };
        at_least = search.run(greedy, deadline).await;
        moves = swim_order(sea.clone(), &order).await;
    }
    let (now, seconds) = (sea.seconds(), moves.len() as u64);
    Route {
        seconds: now + seconds,
        proved: at_least >= seconds,
        at_least: now + at_least,
        automatic: now + greedy,
        moves,
    }
}

struct RouteSearch<'a> {
    sea: &'a Sea,
    order: &'a mut [u32],
    distances: Distances<'a>,
}

impl RouteSearch<'_> {
    /// Improves an order that takes `seconds`, and returns a time that no order beats.
    async fn run(&mut self, mut seconds: u64, deadline: Deadline<'_>) -> u64 {
        if self.order.len() <= MAX_MEALS {
            seconds -= self.improve(KICKS_BEFORE_PROOF, seconds, deadline.share(0.2)).await;
            // Some time is kept back, in case the proof fails.
            if let Some(best) = self.prove(deadline.share(0.8)).await {
                return best;
            }
        }
        let at_least = lower_bound(
            &mut self.distances,
            self.sea.shark().cell,
            self.order,
            deadline.share(0.15),
        )
        .await;
        self.improve(usize::MAX, seconds - at_least, deadline).await;
        at_least
    }

    /// Returns the seconds saved. It stops early if that is all that is `possible`.
    async fn improve(
        &mut self,
        kicks_per_meal: usize,
        possible: u64,
        deadline: Deadline<'_>,
    ) -> u64 {
        let (meals, mut saved) = (self.order.len(), 0);
        for first in (0..meals).step_by(LONGEST_PART) {
            let end = meals.min(first + LONGEST_PART);
            let cells = self.cells(first..end);
            let then = self.cells(end..meals.min(end + 1)).pop();
            let shark = match self.cells(first.saturating_sub(1)..first).pop() {
                Some(cell) => SharkState::new(cell, SharkState::EATS_ALL),
                None => self.sea.shark(),
            };
            let mut improver = Improver::new(Tour::new(&mut self.distances, shark, &cells, then));
            if improver.descend(deadline).await {
                let share = deadline.share((end - first) as f64 / (meals - first) as f64);
                improver
                    .kick_about(kicks_per_meal.saturating_mul(meals), possible - saved, share)
                    .await;
            }
            saved += improver.seconds_saved();
            let best = improver.best;
            self.adopt(first, best);
            if deadline.passed() {
                break;
            }
        }
        saved
    }

    async fn prove(&mut self, deadline: Deadline<'_>) -> Option<u64> {
        let (board, meals) = (self.sea.board(), self.cells(0..self.order.len()));
        let table =
            Table::measure(board, self.sea.shark(), &meals, &mut self.distances.bfs, deadline)
                .await?;
        // On the largest boards this and the proof do not fit in memory together.
        self.distances.bfs = Bfs::default();
        let mut tour = (0..=meals.len()).collect();
        if !exact::prove(&table, &mut tour, deadline).await {
            return None;
        }
        self.adopt(0, tour[1..].iter().map(|&stop| table.cell(stop)));
        Some(table.cost(&tour, 0) as u64)
    }

    fn cells(&self, meals: std::ops::Range<usize>) -> Vec<Cell> {
        self.order[meals]
            .iter()
            .map(|&index| self.sea.board().size().cell(index as usize))
            .collect()
    }

    fn adopt(&mut self, first: usize, cells: impl IntoIterator<Item = Cell>) {
        for (slot, cell) in self.order[first..].iter_mut().zip(cells) {
            *slot = self.sea.board().size().index(cell) as u32;
        }
    }
}
