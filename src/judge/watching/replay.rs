//! A program's own meals as a swim that can be drawn.

use super::seen::SeenHunt;
use crate::{
    level::Level,
    rules::{Bfs, Cell, Direction, SharkState, Tile},
};

impl SeenHunt {
    /// The way to each meal, a cell for each second that the program counted, with the shark as the
    /// meal leaves it. A meal that breaks the rules is reached straight through whatever is there.
    pub fn paths(&self, level: &Level) -> Vec<(Vec<Cell>, SharkState)> {
        /// A wrong clock can say anything, and each second is drawn.
        const LONGEST_SWIM: u64 = 1_000;
        let (mut board, mut shark) = (level.board.clone(), level.sea().shark());
        let (mut bfs, mut clock, mut paths) = (Bfs::default(), 0, Vec::new());
        for meal in self.meals.iter().take_while(|meal| level.board.size().contains(meal.cell)) {
            board.set(meal.cell, Tile::Water);
            bfs.spread(&board, shark, |cell| cell == meal.cell);
            let mut path = bfs.path_to(meal.cell);
            let mut here = path.last().copied().unwrap_or(shark.cell);
            while here != meal.cell {
                here = here.towards(Direction::between(here, meal.cell));
                path.push(here);
            }
            let counted = meal.time.map(|time| time.saturating_sub(clock).min(LONGEST_SWIM));
            let seconds = counted.map_or(path.len(), |seconds| seconds as usize).max(1);
            // It jumps the end of a swim that it counts short, and waits out one that it counts long.
            path.truncate(seconds - 1);
            path.resize(seconds, meal.cell);
            clock = meal.time.unwrap_or(clock.saturating_add(seconds as u64));
            shark.cell = meal.cell;
            shark.eat();
            paths.push((path, shark));
        }
        paths
    }
}
