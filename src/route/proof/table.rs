//! Distances between the meals of a stretch, for each size that the shark has on the way.

use crate::{
    route::deadline::Deadline,
    rules::{Bfs, Board, Cell, SharkState},
    steps::pause,
};

/// The distance to a fish that cannot be eaten yet, or not reached. Sums of it do not overflow.
pub(crate) const NEVER: i64 = 1 << 40;

/// Stop 0 is where the shark starts, and the others are meals. A tour lists stops, 0 first.
pub(crate) struct Table {
    stops: Vec<Cell>,
    /// A square of distances for each shark size.
    layers: Vec<Vec<i64>>,
    /// Which layer holds after so many meals.
    layer_after: Vec<usize>,
}

impl Table {
    /// Fish that are already eaten can stay on `board`: they are too small to be in the way.
    pub async fn measure(
        board: &Board,
        mut shark: SharkState,
        meals: &[Cell],
        bfs: &mut Bfs,
        deadline: Deadline<'_>,
    ) -> Option<Self> {
        let stops = [&[shark.cell], meals].concat();
        let mut table = Self { stops, layers: Vec::new(), layer_after: Vec::new() };
        let mut measured_for = 0;
        for _ in 0..table.meals() {
            if measured_for != shark.appetite() {
                measured_for = shark.appetite();
                let layer = layer(board, shark, &table.stops, bfs, deadline).await?;
                table.layers.push(layer);
            }
            table.layer_after.push(table.layers.len() - 1);
            shark.eat();
        }
        Some(table)
    }

    pub fn meals(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn cell(&self, stop: usize) -> Cell {
        self.stops[stop]
    }

    /// The distances from a stop to every stop, for a shark that has eaten `eaten` of the meals.
    pub fn from(&self, stop: usize, eaten: usize) -> &[i64] {
        &self.layers[self.layer_after[eaten]][stop * self.stops.len()..][..self.stops.len()]
    }

    /// The time that a part of a tour takes, if it starts after `eaten` meals.
    pub fn cost(&self, part: &[usize], eaten: usize) -> i64 {
        part.windows(2).zip(eaten..).map(|(leg, eaten)| self.from(leg[0], eaten)[leg[1]]).sum()
    }
}

async fn layer(
    board: &Board,
    shark: SharkState,
    stops: &[Cell],
    bfs: &mut Bfs,
    deadline: Deadline<'_>,
) -> Option<Vec<i64>> {
    let edible = |cell| shark.can_eat(board.tile(cell));
    let goals: rustc_hash::FxHashSet<_> =
        stops[1..].iter().copied().filter(|&cell| edible(cell)).collect();
    let mut distances = Vec::new();
    for (stop, &cell) in stops.iter().enumerate() {
        pause().await;
        if deadline.passed() {
            return None;
        }
        if stop > 0 && !edible(cell) {
            distances.extend(stops.iter().map(|_| NEVER));
            continue;
        }
        let mut unseen = goals.len() - usize::from(goals.contains(&cell));
        bfs.spread(board, SharkState { cell, ..shark }, |cell| {
            unseen -= usize::from(edible(cell) && goals.contains(&cell));
            unseen == 0
        });
        distances.extend(
            stops.iter().map(|to| {
                bfs.distance(*to).filter(|_| goals.contains(to)).map_or(NEVER, i64::from)
            }),
        );
    }
    Some(distances)
}
