//! The same search as [`super::Bfs`], 64 cells at a time.
//!
//! Most meals are near, so it looks in widening steps: the four neighbours, then one word cut out
//! around the shark, and only then a wave over the board's 8×8 patches.

mod classify;
mod near;
mod patches;
mod wave;
mod words;

use patches::Patch;
pub(crate) use patches::TiledBfs;

use super::{Cell, Leg, Sea, SharkState};

impl TiledBfs {
    pub fn new(sea: &Sea) -> Self {
        let size = sea.board().size();
        let stride = size.cols.div_ceil(8) + 2;
        let patches = vec![Patch::default(); stride * (size.rows.div_ceil(8) + 2)];
        let [front, journal] = [(); 2].map(|()| Vec::with_capacity(32));
        Self {
            obstructed: vec![false; patches.len()],
            codes: Vec::new(),
            patches,
            size,
            stride,
            appetite: 0,
            front,
            journal,
        }
    }

    #[inline]
    pub fn forget_fish(&mut self, cell: Cell) {
        let (patch, bit) = words::locate(self.stride, cell);
        self.patches[patch].food &= !bit;
        // The codes are read again only at a growth.
        if self.appetite < SharkState::EATS_ALL
            && let Some(codes) = self.codes.get_mut(patch)
        {
            codes.0 = codes.0.map(|word| word & !bit);
        }
    }

    #[inline]
    pub fn nearest_meal(&mut self, sea: &Sea) -> Option<Leg> {
        let (board, shark) = (sea.board(), sea.shark());
        self.forget_fish(shark.cell);
        if sea.has_eaten_prize() {
            return None;
        }
        if let Some(next) = near::adjacent_meal(board, shark) {
            return Some(Leg::step(next));
        }
        if self.appetite != shark.appetite() {
            self.classify(sea);
        }
        self.search_window(shark.cell).or_else(|| self.search_sea(shark.cell))
    }
}
