//! A time that no route to the prize can beat, from any position.

use crate::{
    rules::{Bfs, Cell, Sea, SharkState, Size},
    steps::pause,
};

pub(in crate::route) struct Estimate {
    size: Size,
    /// For each appetite that can eat the prize, every cell's distance from it.
    distances: Vec<(u32, Vec<u32>)>,
}

const NO_WAY: u32 = u32::MAX / 2;

impl Estimate {
    pub async fn new(sea: &Sea, prize: Cell) -> Self {
        let (board, mut bfs, mut distances) = (sea.board(), Bfs::default(), Vec::new());
        for appetite in sea.shark().appetite()..=SharkState::EATS_ALL {
            let shark = SharkState::new(prize, appetite);
            if shark.can_eat(board.tile(prize)) {
                bfs.spread(board, shark, |_| false);
                let cells = board.size().cells().map(|cell| bfs.distance(cell).unwrap_or(NO_WAY));
                distances.push((appetite, cells.collect()));
                pause().await;
            }
        }
        Self { size: board.size(), distances }
    }

    /// The way to the prize with no other meal, if the shark can eat it and get there as it is.
    pub fn straight(&self, shark: SharkState) -> Option<u32> {
        let (_, distances) =
            self.distances.iter().find(|(appetite, _)| *appetite == shark.appetite())?;
        Some(distances[self.size.index(shark.cell)]).filter(|&distance| distance != NO_WAY)
    }

    /// The shark eats the prize at some size. By then it has had the meals that this takes, a second
    /// each, and has swum no less than a shark of that size would from here.
    pub fn seconds(&self, shark: SharkState) -> u32 {
        let sizes = self.distances.iter().filter(|&&(appetite, _)| appetite >= shark.appetite());
        let at_size = |(appetite, distances): &(u32, Vec<u32>)| {
            let meals = (shark.appetite()..*appetite).sum::<u32>().saturating_sub(shark.eaten);
            distances[self.size.index(shark.cell)].max(meals + 1)
        };
        sizes.map(at_size).min().unwrap_or(NO_WAY)
    }
}
