//! Reorders the meals a stretch at a time, in ever longer and harder passes.

use std::ops::Range;

use super::{anneal::anneal, deadline::Deadline, exact, meal_set::MAX_MEALS, table::Table};
use crate::{
    level::generate::Dice,
    rules::{Bfs, Cell, Sea, SharkState},
};

const LONGEST_STRETCH: usize = 160;
/// On a board of more cells than `SMALL_BOARD`, measuring a long stretch could use up all the time.
const FIRST_STRETCH: usize = 16;
const SMALL_BOARD: usize = 10_000;
const MOST_EFFORT: usize = 64;

pub(super) struct Improver<'a> {
    sea: &'a Sea,
    /// The meals, as indices of cells.
    order: &'a mut [u32],
    deadline: Deadline<'a>,
    dice: Dice,
    bfs: Bfs,
}

impl<'a> Improver<'a> {
    pub fn new(sea: &'a Sea, order: &'a mut [u32], deadline: Deadline<'a>) -> Self {
        Self { sea, order, deadline, dice: Dice::new(0), bfs: Bfs::default() }
    }

    /// Improves the order until it is proved best or time is up, and returns whether it was proved.
    pub async fn run(mut self) -> bool {
        let small = self.sea.board().size().area() <= SMALL_BOARD;
        let mut stretch = if small { LONGEST_STRETCH } else { FIRST_STRETCH };
        let (mut effort, mut provable) = (1, self.order.len() <= MAX_MEALS);
        while !self.deadline.passed() {
            if provable && stretch >= self.order.len() {
                if self.prove().await {
                    return true;
                }
                provable = false;
            }
            self.pass(stretch, effort).await;
            (effort, stretch) = ((effort * 2).min(MOST_EFFORT), (stretch * 2).min(LONGEST_STRETCH));
        }
        false
    }

    async fn prove(&mut self) -> bool {
        let Some(table) = self.measure(0..self.order.len()).await else {
            return false;
        };
        // On the largest boards this and the proof do not fit in memory together.
        self.bfs = Bfs::default();
        let mut tour = anneal(&table, false, 1, &mut self.dice, self.deadline).await;
        // Some time is kept back for annealing, in case the proof fails.
        let deadline = Deadline { limit: self.deadline.limit / 5 * 4, ..self.deadline };
        let proved = exact::prove(&table, &mut tour, deadline).await;
        self.adopt(0, &table, &tour);
        proved
    }

    async fn pass(&mut self, stretch: usize, effort: usize) {
        let mut first = 0;
        loop {
            let end = self.order.len().min(first + stretch);
            let Some(table) = self.measure(first..end).await else {
                return;
            };
            let more_follow = end < self.order.len();
            let tour = anneal(&table, more_follow, effort, &mut self.dice, self.deadline).await;
            self.adopt(first, &table, &tour);
            if !more_follow {
                return;
            }
            // Stretches overlap by a random amount, so that no seam between them lasts.
            first = end - 1 - self.dice.below(stretch / 3);
            // Where each meal is next to the last there is nothing to gain.
            let touching = |&meal: &usize| self.cell(meal - 1).manhattan(self.cell(meal)) == 1;
            first += (first + 1..self.order.len())
                .take_while(touching)
                .count()
                .saturating_sub(stretch / 2);
        }
    }

    fn cell(&self, meal: usize) -> Cell {
        self.sea.board().size().cell(self.order[meal] as usize)
    }

    async fn measure(&mut self, meals: Range<usize>) -> Option<Table> {
        let mut shark = self.sea.shark();
        for _ in 0..meals.start {
            if shark.size >= SharkState::EATS_ALL {
                break;
            }
            shark.eat();
        }
        shark.cell = meals.start.checked_sub(1).map_or(shark.cell, |previous| self.cell(previous));
        let cells: Vec<_> = meals.map(|meal| self.cell(meal)).collect();
        Table::measure(self.sea.board(), shark, &cells, &mut self.bfs, self.deadline).await
    }

    fn adopt(&mut self, first: usize, table: &Table, tour: &[usize]) {
        for (slot, &stop) in self.order[first..].iter_mut().zip(&tour[1..]) {
            *slot = self.sea.board().size().index(table.cell(stop)) as u32;
        }
    }
}
