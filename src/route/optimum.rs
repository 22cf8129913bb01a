//! Every best route of a small level: how many there are, and how far from greedy they must be.
//!
//! A meal is a sacrifice when a nearer one was on offer.

use std::collections::BTreeMap;

use super::{
    deadline::{Deadline, Pacer},
    prize::estimate::Estimate,
    proof::remaining::Remaining,
};
use crate::{
    rules::{Bfs, Cell, Direction, Leg, Sea, SharkState, Tile},
    steps::finish,
};

/// Orders are counted no further.
pub(crate) const MOST_ORDERS: u32 = 100;
/// Of one length. Only a prize among many fish can leave so many open.
const MOST_POSITIONS: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Optimum {
    pub seconds: u64,
    /// The fewest that any route of that time makes.
    pub sacrifices: u32,
    /// The meals of a route that makes so few.
    pub order: Vec<Cell>,
    /// How many orders of meals take that time.
    pub orders: u32,
}

impl Optimum {
    /// Adds another way to the same position.
    fn merge(&mut self, other: Self) {
        let orders = (self.orders + other.orders).min(MOST_ORDERS);
        let is_tie = other.seconds == self.seconds;
        if (other.seconds, other.sacrifices) < (self.seconds, self.sacrifices) {
            *self = other;
        }
        if is_tie {
            self.orders = orders;
        }
    }
}

/// `None` for a level in which more than 16 fish can be eaten.
pub(crate) fn optimum(sea: &Sea) -> Option<Optimum> {
    finish(async {
        let mut remaining = Remaining::new(sea, Deadline::NEVER).await?;
        let best = remaining.seconds(&[]);
        follow_best_routes(sea, best, |meals, _| remaining.seconds(meals), Deadline::NEVER).await
    })
}

/// For a level whose `best` time is proved. With a prize, any number of fish may be left.
pub(super) async fn optimum_of(sea: &Sea, best: u64, deadline: Deadline<'_>) -> Option<Optimum> {
    if let Some(mut remaining) = Remaining::new(sea, deadline).await {
        return follow_best_routes(sea, best, |meals, _| remaining.seconds(meals), deadline).await;
    }
    let prize = sea.prize()?;
    let estimate = Estimate::new(sea, prize).await;
    let at_least = |_: &[Cell], shark: SharkState| {
        if shark.cell == prize { 0 } else { estimate.seconds(shark).into() }
    };
    follow_best_routes(sea, best, at_least, deadline).await
}

/// Goes a meal at a time, by the real rules, along every route that can still take `best` seconds.
/// `at_least` is the least time that is left after some meals, and is 0 only at the end.
async fn follow_best_routes(
    start: &Sea,
    best: u64,
    mut at_least: impl FnMut(&[Cell], SharkState) -> u64,
    deadline: Deadline<'_>,
) -> Option<Optimum> {
    let none = Optimum { seconds: 0, sacrifices: 0, order: Vec::new(), orders: 1 };
    let mut whole = (best == 0).then(|| none.clone());
    let (mut ways, mut bfs, mut pacer) = (vec![none], Bfs::default(), Pacer::default());
    while !ways.is_empty() && best > 0 {
        let mut longer = BTreeMap::<_, Optimum>::new();
        for way in ways {
            let (shark, legs) = next_meals(start, &way.order, &mut bfs);
            if longer.len() > MOST_POSITIONS
                || (pacer.did(start.board().size().area()).await && deadline.passed())
            {
                return None;
            }
            let nearest = legs.iter().map(|leg| leg.distance).min();
            for Leg { to, distance } in legs {
                let (order, mut fed) =
                    ([way.order.as_slice(), &[to]].concat(), SharkState { cell: to, ..shark });
                fed.eat();
                let (seconds, left) = (way.seconds + u64::from(distance), at_least(&order, fed));
                let sacrifices = way.sacrifices + u32::from(Some(distance) != nearest);
                let mut position = order.clone();
                position[..way.order.len()].sort();
                let next = Optimum { seconds, sacrifices, order, orders: way.orders };
                match (left, &mut whole) {
                    _ if seconds + left > best => {}
                    (0, Some(whole)) => whole.merge(next),
                    (0, None) => whole = Some(next),
                    _ => {
                        _ = longer
                            .entry(position)
                            .and_modify(|known| known.merge(next.clone()))
                            .or_insert(next)
                    }
                }
            }
        }
        ways = longer.into_values().collect();
    }
    whole
}

/// Spells out an order, eating no other fish on the way.
pub(super) fn moves_through(start: &Sea, order: &[Cell]) -> Vec<Direction> {
    let (mut bfs, mut cells) = (Bfs::default(), vec![start.shark().cell]);
    for (eaten, &meal) in order.iter().enumerate() {
        next_meals(start, &order[..eaten], &mut bfs);
        let beside = meal.neighbours().min_by_key(|&cell| bfs.distance(cell).unwrap_or(u32::MAX));
        cells.extend(bfs.path_to(beside.unwrap_or(meal)));
        cells.push(meal);
    }
    cells.windows(2).map(|step| Direction::between(step[0], step[1])).collect()
}

/// The shark after some meals, and the way to each fish that it can eat next without eating another first.
fn next_meals(start: &Sea, eaten: &[Cell], bfs: &mut Bfs) -> (SharkState, Vec<Leg>) {
    let (mut board, mut shark) = (start.board().clone(), start.shark());
    for &cell in eaten {
        board.set(cell, Tile::Water);
        shark.cell = cell;
        shark.eat();
    }
    let food: Vec<_> = board
        .fish()
        .filter(|&(_, fish)| shark.can_eat(Tile::Fish(fish)))
        .map(|(cell, _)| cell)
        .collect();
    food.iter().for_each(|&cell| board.set(cell, Tile::Rock));
    bfs.spread(&board, shark, |_| false);
    let leg = |&to: &Cell| {
        let beside = board.size().neighbours(to).filter_map(|cell| bfs.distance(cell)).min()?;
        Some(Leg { to, distance: beside + 1 })
    };
    (shark, food.iter().filter_map(leg).collect())
}
