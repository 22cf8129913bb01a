//! The same search as [`super::Bfs`], 64 cells at a time.
//!
//! Most meals are near, so it looks in widening steps: the four neighbours, then one word cut out
//! around the shark, and only then a wave over the board's 8×8 patches.

mod classify;
mod near;
mod wave;
mod words;

use wave::Wavelet;

use super::{Leg, Sea, Size};

#[derive(Clone, Copy, Default)]
struct Patch {
    food: u64,
    /// Cells that the shark can enter and the running search has not reached. While the patch is on
    /// the front, its [`Wavelet`] holds them instead, and this is 0.
    unseen: u64,
    /// Edge cells that face an open cell of the next patch.
    exits: u64,
    /// Cells that the wave has entered from other patches.
    entered: u64,
}

/// A search that follows one hunt forwards: ask it after every meal, and make a new one after an undo.
pub(crate) struct TiledBfs {
    /// The board with a border of closed patches, so that every open patch has four neighbours.
    patches: Vec<Patch>,
    /// For each patch, whether any rock or bigger fish is in it.
    obstructed: Vec<bool>,
    size: Size,
    /// Patches in a row of them.
    stride: usize,
    /// The shark size that the patches were worked out for.
    appetite: u32,
    front: Vec<Wavelet>,
    /// Each wavelet as it began, from which the patches are put back after a search.
    journal: Vec<Wavelet>,
}

impl TiledBfs {
    pub fn new(sea: &Sea) -> Self {
        let size = sea.board().size();
        let stride = size.cols.div_ceil(8) + 2;
        let patches = vec![Patch::default(); stride * (size.rows.div_ceil(8) + 2)];
        let [front, journal] = [(); 2].map(|()| Vec::with_capacity(32));
        Self {
            obstructed: vec![false; patches.len()],
            patches,
            size,
            stride,
            appetite: 0,
            front,
            journal,
        }
    }

    #[inline]
    pub fn nearest_meal(&mut self, sea: &Sea) -> Option<Leg> {
        let (board, shark) = (sea.board(), sea.shark());
        let (patch, bit) = words::locate(self.stride, shark.cell);
        self.patches[patch].food &= !bit;
        if let Some(next) = near::adjacent_meal(board, shark) {
            return Some(Leg::step(next));
        }
        if self.appetite != shark.appetite() {
            self.classify(sea);
        }
        self.search_window(shark.cell).or_else(|| self.search_sea(shark.cell))
    }
}
