//! The same search as [`super::Bfs`], 64 cells at a time.
//!
//! The board is cut into 8×8 patches of one word each: bit `8 * row + col`. Shifting a word moves
//! all of its cells a step, and its lowest set bit is its topmost, then leftmost, cell.

use super::{Cell, Encounter, Leg, Sea, SharkState, Tile};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;
/// The shark sits this many cells into the window, which so holds this many whole rings.
const WINDOW_REACH: usize = 3;

#[derive(Clone, Copy, Default)]
struct Patch {
    open: u64,
    food: u64,
    /// Open cells that the running search has not reached.
    unseen: u64,
    /// Cells gathered for the next ring.
    ring: u64,
}

/// A search that follows one hunt forwards: ask it after every meal, and make a new one after an undo.
pub(crate) struct TiledBfs {
    /// The board with a border of closed patches, so that every open patch has four neighbours.
    patches: Vec<Patch>,
    stride: usize,
    /// The shark size that `open` and `food` were worked out for.
    appetite: u32,
    front: Vec<(usize, u64)>,
    touched: Vec<usize>,
}

impl TiledBfs {
    pub fn new(sea: &Sea) -> Self {
        let size = sea.board().size();
        let stride = size.cols.div_ceil(8) + 2;
        let patches = vec![Patch::default(); stride * (size.rows.div_ceil(8) + 2)];
        Self { patches, stride, appetite: 0, front: Vec::new(), touched: Vec::new() }
    }

    #[inline]
    pub fn nearest_meal(&mut self, sea: &Sea) -> Option<Leg> {
        let shark = sea.shark();
        if self.appetite != shark.size.min(SharkState::EATS_ALL) {
            self.classify(sea);
        }
        let (patch, bit) = self.locate(shark.cell);
        self.patches[patch].food &= !bit;
        self.wave(shark.cell)
    }

    fn classify(&mut self, sea: &Sea) {
        self.appetite = sea.shark().size.min(SharkState::EATS_ALL);
        self.patches.fill(Patch::default());
        for cell in sea.board().size().cells() {
            let (patch, bit) = self.locate(cell);
            let tile: Tile = sea.board().tile(cell);
            let patch = &mut self.patches[patch];
            match sea.shark().meets(tile) {
                Encounter::Blocking => continue,
                Encounter::Edible => patch.food |= bit,
                Encounter::Passable => {}
            }
            patch.open |= bit;
            patch.unseen |= bit;
        }
    }

    fn locate(&self, cell: Cell) -> (usize, u64) {
        (
            (cell.row / 8 + 1) * self.stride + cell.col / 8 + 1,
            1 << (cell.row % 8 * 8 + cell.col % 8),
        )
    }

    fn wave(&mut self, from: Cell) -> Option<Leg> {
        let _ = WINDOW_REACH;
        let (patch, bit) = self.locate(from);
        self.front.clear();
        self.front.push((patch, bit));
        self.touched.push(patch);
        self.patches[patch].unseen &= !bit;
        let (mut best, mut distance) = (None::<Cell>, 0);
        while best.is_none() && !self.front.is_empty() {
            distance += 1;
            let first = self.touched.len();
            for (at, f) in self.front.drain(..) {
                for (to, cells) in [
                    (at, (f & !RIGHT_EDGE) << 1 | (f & !LEFT_EDGE) >> 1 | f << 8 | f >> 8),
                    (at - self.stride, f << 56),
                    (at + self.stride, f >> 56),
                    (at - 1, (f & LEFT_EDGE) << 7),
                    (at + 1, (f & RIGHT_EDGE) >> 7),
                ] {
                    let p = &mut self.patches[to];
                    let new = cells & p.unseen;
                    if new != 0 && p.ring == 0 {
                        self.touched.push(to);
                    }
                    p.ring |= new;
                    p.unseen &= !new;
                }
            }
            for &at in &self.touched[first..] {
                let p = &mut self.patches[at];
                let ring = std::mem::take(&mut p.ring);
                self.front.push((at, ring));
                if ring & p.food != 0 {
                    let bit = (ring & p.food).trailing_zeros() as usize;
                    let cell = Cell::new(
                        (at / self.stride - 1) * 8 + bit / 8,
                        (at % self.stride - 1) * 8 + bit % 8,
                    );
                    best = Some(best.map_or(cell, |b| b.min(cell)));
                }
            }
        }
        for at in self.touched.drain(..) {
            self.patches[at].unseen = self.patches[at].open;
        }
        best.map(|to| Leg { to, distance })
    }
}
