//! The exact time that is left after any meals of a small level.

use super::{
    meal_set::{MealSet, members},
    table::{NEVER, Table},
};
use crate::{
    route::deadline::Deadline,
    rules::{Bfs, Cell, Meals, Sea},
};

/// Every set of meals has a place in a table, so there cannot be many.
pub(crate) const MOST_TABLED_MEALS: usize = 16;
const UNKNOWN: u32 = u32::MAX;

pub(crate) struct Remaining {
    table: Table,
    /// The hunt is over once none of these is left.
    needed: MealSet,
    /// For each last meal, and each set of meals that are left.
    known: Vec<u32>,
}

impl Remaining {
    /// `None` if too many fish can be eaten, or time runs out.
    pub async fn new(sea: &Sea, deadline: Deadline<'_>) -> Option<Self> {
        let all = Meals::new(sea.clone().with_prize(None)).take(MOST_TABLED_MEALS + 1);
        let meals: Vec<_> = all.map(|meal| meal.cell).collect();
        if meals.len() > MOST_TABLED_MEALS {
            return None;
        }
        let table =
            Table::measure(sea.board(), sea.shark(), &meals, &mut Bfs::default(), deadline).await?;
        let prize = meals.iter().position(|&cell| Some(cell) == sea.prize());
        let needed = prize.map_or(MealSet::MAX, |meal| 2 << meal);
        Some(Self { table, needed, known: vec![UNKNOWN; (meals.len() + 1) << meals.len()] })
    }

    pub fn seconds(&mut self, eaten: &[Cell]) -> u64 {
        let stop = |cell| {
            (1..=self.table.meals()).find(|&stop| self.table.cell(stop) == cell).unwrap_or(0)
        };
        let all: MealSet = (2 << self.table.meals()) - 2;
        let left = eaten.iter().fold(all, |left, &cell| left & !(1 << stop(cell)));
        self.after(eaten.last().map_or(0, |&cell| stop(cell)), left).into()
    }

    fn after(&mut self, last: usize, left: MealSet) -> u32 {
        let slot = last << self.table.meals() | (left >> 1) as usize;
        if left & self.needed == 0 {
            return 0;
        }
        if self.known[slot] == UNKNOWN {
            let eaten = self.table.meals() - left.count_ones() as usize;
            for next in members(left) {
                let distance = self.table.from(last, eaten)[next];
                if distance < NEVER {
                    let rest = self.after(next, left & !(1 << next));
                    self.known[slot] = self.known[slot].min(rest.saturating_add(distance as u32));
                }
            }
        }
        self.known[slot]
    }
}
