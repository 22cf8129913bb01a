//! How far from greedy a small level's best routes must be.
//!
//! A meal is a sacrifice when a nearer one was on offer.

use super::{
    deadline::Deadline,
    proof::{
        meal_set::{MealSet, members},
        table::{NEVER, Table},
    },
};
use crate::{
    rules::{Bfs, Meals, Sea, Tile},
    steps::finish,
};

/// Every set of meals has a place in a table, so there cannot be many.
const MOST_MEALS: usize = 14;
const UNKNOWN: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Optimum {
    pub seconds: u64,
    /// The fewest that any route of that time makes.
    pub sacrifices: u32,
}

/// `None` for a level of more than 14 meals.
pub(crate) fn optimum(sea: &Sea) -> Option<Optimum> {
    let meals: Vec<_> = Meals::new(sea.clone()).map(|meal| meal.cell).collect();
    if meals.len() > MOST_MEALS {
        return None;
    }
    let mut bfs = Bfs::default();
    let table =
        finish(Table::measure(sea.board(), sea.shark(), &meals, &mut bfs, Deadline::NEVER))?;
    let unknown = vec![UNKNOWN; (meals.len() + 1) << meals.len()];
    let mut search =
        Positions { start: sea, table: &table, bfs, seconds: unknown.clone(), sacrifices: unknown };
    let all = (1 << (meals.len() + 1)) - 2;
    Some(Optimum { seconds: search.seconds(0, all).into(), sacrifices: search.sacrifices(0, all) })
}

/// What is known of each position: the last meal, and the meals that are left.
struct Positions<'a> {
    start: &'a Sea,
    table: &'a Table,
    bfs: Bfs,
    seconds: Vec<u32>,
    sacrifices: Vec<u32>,
}

impl Positions<'_> {
    fn slot(&self, last: usize, left: MealSet) -> usize {
        last << self.table.meals() | (left >> 1) as usize
    }

    fn eaten(&self, left: MealSet) -> usize {
        self.table.meals() - left.count_ones() as usize
    }

    fn seconds(&mut self, last: usize, left: MealSet) -> u32 {
        let slot = self.slot(last, left);
        if left == 0 {
            return 0;
        }
        if self.seconds[slot] == UNKNOWN {
            let distances = self.table.from(last, self.eaten(left));
            for next in members(left).filter(|&next| distances[next] < NEVER) {
                let rest = self.seconds(next, left & !(1 << next));
                let seconds = rest.saturating_add(distances[next] as u32);
                self.seconds[slot] = self.seconds[slot].min(seconds);
            }
        }
        self.seconds[slot]
    }

    /// Follows only the legs that a best route can take, by the real rules.
    fn sacrifices(&mut self, last: usize, left: MealSet) -> u32 {
        let slot = self.slot(last, left);
        if left == 0 {
            return 0;
        }
        if self.sacrifices[slot] == UNKNOWN {
            let (best, distances) =
                (self.seconds(last, left), self.table.from(last, self.eaten(left)));
            let nearest = members(left).map(|next| distances[next]).min().unwrap_or(0);
            for next in members(left).filter(|&next| distances[next] < NEVER) {
                let rest = left & !(1 << next);
                if i64::from(self.seconds(next, rest)) + distances[next] == i64::from(best)
                    && self.has_clear_way(last, next, left)
                {
                    let count = self
                        .sacrifices(next, rest)
                        .saturating_add((distances[next] > nearest).into());
                    self.sacrifices[slot] = self.sacrifices[slot].min(count);
                }
            }
        }
        self.sacrifices[slot]
    }

    /// Whether a shortest way to `next` passes no other meal, which the shark could not help eating.
    fn has_clear_way(&mut self, last: usize, next: usize, left: MealSet) -> bool {
        let (mut board, mut shark) = (self.start.board().clone(), self.start.shark());
        for _ in 0..self.eaten(left) {
            shark.eat();
        }
        shark.cell = self.table.cell(last);
        for other in members(left & !(1 << next)).map(|stop| self.table.cell(stop)) {
            if shark.can_eat(board.tile(other)) {
                board.set(other, Tile::Rock);
            }
        }
        let goal = self.table.cell(next);
        let way = self.bfs.spread(&board, shark, |cell| cell == goal);
        way.is_some_and(|way| {
            i64::from(way.distance) == self.table.from(last, self.eaten(left))[next]
        })
    }
}
