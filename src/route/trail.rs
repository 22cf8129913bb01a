//! A route spelled out: every cell that it enters, and its meals.

use crate::rules::{Bfs, Cell, Direction, History, Leg, Meal, Sea};

#[derive(Clone)]
pub(crate) struct Trail {
    pub start: Sea,
    /// Where the shark is at each second, from 0.
    pub cells: Vec<Cell>,
    /// Their times count from `start`.
    pub meals: Vec<Meal>,
}

impl Trail {
    /// It stops at a move that the rules refuse.
    pub fn of(start: Sea, moves: &[Direction]) -> Self {
        let mut history = History::new(start.clone());
        let mut cells = vec![start.shark().cell];
        let path = start.shark().cell.path(moves).into_iter();
        cells.extend(path.take_while(|&cell| history.swim(Leg::step(cell)).is_ok()));
        Self { start, cells, meals: history.meals().collect() }
    }

    /// The automatic shark's.
    pub fn automatic(start: Sea) -> Self {
        let (mut history, mut bfs) = (History::new(start.clone()), Bfs::default());
        let mut cells = vec![start.shark().cell];
        while let Some(leg) = bfs.nearest_meal(history.sea())
            && history.swim(leg).is_ok()
        {
            cells.extend(bfs.path_to(leg.to));
        }
        Self { start, cells, meals: history.meals().collect() }
    }

    pub fn seconds(&self) -> u64 {
        self.cells.len() as u64 - 1
    }

    /// Past the end, it is the sea at the end.
    pub fn sea_at(&self, second: u64) -> Sea {
        let mut sea = self.start.clone();
        for &cell in &self.cells[1..=second.min(self.seconds()) as usize] {
            _ = sea.swim(Leg::step(cell));
        }
        sea
    }
}
