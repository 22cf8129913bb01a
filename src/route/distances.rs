//! Distances between cells for a shark of any size, measured when they are first asked for.

use rustc_hash::FxHashMap;

use super::{proof::table::NEVER, way::Wayfinder};
use crate::rules::{Bfs, Board, Cell, SharkState, Tile};

/// More than this are forgotten, to bound the memory.
const MOST_KEPT: usize = 1 << 22;

pub(super) struct Distances<'a> {
    /// Fish that are already eaten can stay on it: they are too small to be in the way.
    pub board: &'a Board,
    pub bfs: Bfs,
    wayfinder: Wayfinder,
    pub has_rock: bool,
    known: FxHashMap<Trip, i64>,
    /// Cells searched so far, by which a caller knows when to look at the clock.
    pub work: usize,
}

/// Between two cells' indices, the lower first.
#[derive(PartialEq, Eq, Hash)]
struct Trip {
    ends: [u32; 2],
    appetite: u32,
}

impl<'a> Distances<'a> {
    pub fn new(board: &'a Board) -> Self {
        let has_rock = board.codes().contains(&Tile::Rock.code());
        Self {
            board,
            bfs: Bfs::default(),
            wayfinder: Wayfinder::default(),
            has_rock,
            known: FxHashMap::default(),
            work: 0,
        }
    }

    /// For a shark that only rock can stop.
    #[inline]
    pub fn grown(&mut self, from: Cell, to: Cell) -> i64 {
        if self.has_rock {
            self.between(from, to, SharkState::EATS_ALL)
        } else {
            from.manhattan(to).into()
        }
    }

    /// [`NEVER`] if there is no way. A shark of this size must be able to be in both cells.
    pub fn between(&mut self, from: Cell, to: Cell, appetite: u32) -> i64 {
        let [a, b] = [from, to].map(|cell| self.board.size().index(cell) as u32);
        let trip = Trip { ends: [a.min(b), a.max(b)], appetite };
        if let Some(&distance) = self.known.get(&trip) {
            return distance;
        }
        let way = self.wayfinder.find(self.board, SharkState::new(from, appetite), to);
        let distance = way.map_or(NEVER, |way| way.len() as i64);
        self.work += self.wayfinder.work();
        if self.known.len() == MOST_KEPT {
            self.known.clear();
        }
        self.known.insert(trip, distance);
        distance
    }

    /// At least `count` of the wanted cells if there are so many, nearest first, for a grown shark.
    pub fn nearest(
        &mut self,
        from: Cell,
        count: usize,
        wanted: impl Fn(Cell) -> bool,
    ) -> Vec<(Cell, i64)> {
        let (board, mut found) = (self.board, Vec::new());
        self.bfs.spread(board, SharkState::new(from, SharkState::EATS_ALL), |cell| {
            if board.tile(cell).fish().is_some() && wanted(cell) {
                found.push(cell);
            }
            found.len() >= count
        });
        self.work += self.bfs.reached().len();
        found
            .into_iter()
            .map(|cell| (cell, self.bfs.distance(cell).map_or(NEVER, i64::from)))
            .collect()
    }
}
