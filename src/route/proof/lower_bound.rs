//! A time that no route can beat, for a level whose best is not proved.

use std::mem::take;

use super::tree_bound::Tolls;
use crate::{
    route::{
        deadline::{Deadline, Pacer},
        distances::Distances,
    },
    rules::{Cell, SharkState},
    steps::pause,
};

/// A spanning tree looks at every pair of meals.
const MOST_IN_A_TREE: usize = 1200;
const ROUNDS: i64 = 300;
/// About how many pairs can be looked at in a second, which fixes the number of rounds.
const PAIRS_PER_SECOND: f64 = 2e8;

/// The seconds from `start` through every meal, at least. The meals are indices of cells.
pub(crate) async fn lower_bound(
    distances: &mut Distances<'_>,
    start: Cell,
    meals: &[u32],
    deadline: Deadline<'_>,
) -> u64 {
    let size = distances.board.size();
    let cells = meals.iter().map(|&index| size.cell(index as usize));
    if meals.len() <= MOST_IN_A_TREE {
        by_tree(distances, &[start].into_iter().chain(cells).collect::<Vec<_>>(), deadline).await
    } else {
        by_neighbours(distances, cells, deadline).await
    }
}

async fn by_tree(distances: &mut Distances<'_>, cells: &[Cell], deadline: Deadline<'_>) -> u64 {
    let mut rows: Vec<Vec<i64>> = Vec::new();
    for &from in cells {
        // A row that is not measured keeps the distances with no rock, which are no longer.
        let is_measured = distances.has_rock && !deadline.share(0.5).passed();
        if is_measured {
            distances.bfs.spread(
                distances.board,
                SharkState::new(from, SharkState::EATS_ALL),
                |_| false,
            );
        }
        let distance = |to: &Cell| {
            distances.bfs.distance(*to).filter(|_| is_measured).unwrap_or(from.manhattan(*to))
        };
        rows.push(cells.iter().map(|to| distance(to).into()).collect());
        pause().await;
    }
    let (stops, mut tolls): (Vec<_>, _) = ((0..cells.len()).collect(), Tolls::new(cells.len()));
    let affordable = deadline.left().as_secs_f64() * PAIRS_PER_SECOND / cells.len().pow(2) as f64;
    let (rounds, mut best) = (ROUNDS.min(affordable as i64).max(1), 0);
    for round in 0..rounds {
        best = tolls.adjust(|stop| &rows[stop], &stops, Some(0), best, round, rounds);
        pause().await;
        if deadline.passed() {
            break;
        }
    }
    Tolls::seconds(best) as u64
}

/// Each meal has a leg to it and a leg from it, which are no shorter than the ways to its two
/// nearest fish. A meal that there is no time to look round counts the least, a second.
pub(crate) async fn by_neighbours(
    distances: &mut Distances<'_>,
    meals: impl ExactSizeIterator<Item = Cell>,
    deadline: Deadline<'_>,
) -> u64 {
    let (count, mut pacer) = (meals.len() as i64, Pacer::default());
    let mut halves = Vec::new();
    for cell in meals {
        halves.extend(
            distances.nearest(cell, 2, |_| true).iter().take(2).map(|&(_, distance)| distance),
        );
        if pacer.did(take(&mut distances.work)).await && deadline.passed() {
            break;
        }
    }
    // The first meal's leg to it is from the shark, which is no fish, and the last has no leg from it.
    let longest = halves.iter().copied().max().unwrap_or(0);
    let beyond_a_second: i64 = halves.iter().map(|distance| distance - 1).sum();
    (count + (beyond_a_second - 2 * longest).max(0) / 2) as u64
}
