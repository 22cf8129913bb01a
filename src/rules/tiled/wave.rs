//! The wavefront, advanced a patch at a time.

use super::{
    patches::{Patch, TiledBfs, Wavelet},
    words::{EVEN_CELLS, across, beside, first_cell, locate},
};
use crate::rules::{Cell, Leg};

impl TiledBfs {
    /// Spreads a ring at a time over the patches that the wavefront is in.
    #[inline(never)]
    pub(super) fn search_sea(&mut self, from: Cell) -> Option<Leg> {
        let skipped = self.empty_rings(from);
        let (patches, stride) = (&mut self.patches[..], self.stride);
        let (front, journal) = (&mut self.front, &mut self.journal);
        let mut enter = |front: &mut Vec<Wavelet>, index, patch: &mut Patch, cells: u64| {
            patch.entered |= cells;
            if cells & patch.unseen != 0 {
                patch.entered = cells;
                let wavelet =
                    Wavelet { patch: index, ring: 0, unseen: std::mem::take(&mut patch.unseen) };
                front.push(wavelet);
                journal.push(wavelet);
            }
        };
        // The wave also runs inwards from this ring, where it finds nothing.
        for row in from.row.saturating_sub(skipped)..self.size.rows.min(from.row + skipped + 1) {
            let aside = skipped - row.abs_diff(from.row);
            for col in [from.col.wrapping_sub(aside), from.col + aside]
                .into_iter()
                .filter(|&col| col < self.size.cols)
            {
                let (index, bit) = locate(stride, Cell::new(row, col));
                enter(front, index, &mut patches[index], bit);
            }
        }

        // Cells entered for the next ring wait their turn by being the other colour.
        let mut colour = if (from.row + from.col + skipped).is_multiple_of(2) {
            EVEN_CELLS
        } else {
            !EVEN_CELLS
        };
        let (mut rings, mut food_reached) = (skipped as u32, 0);
        while food_reached == 0 && !front.is_empty() {
            let mut place = 0;
            while let Some(wavelet) = front.get_mut(place) {
                let patch = &mut patches[wavelet.patch];
                let reachable = (beside(wavelet.ring) | patch.entered) & wavelet.unseen;
                if reachable == 0 {
                    patch.unseen = wavelet.unseen;
                    front.swap_remove(place);
                    continue;
                }
                let ring = reachable & colour;
                wavelet.ring = ring;
                wavelet.unseen ^= ring;
                food_reached |= ring & patch.food;
                if ring & patch.exits != 0 {
                    for (index, cells) in across(wavelet.patch, stride, ring) {
                        enter(front, index, &mut patches[index], cells);
                    }
                }
                place += 1;
            }
            rings += 1;
            colour = !colour;
        }

        for began in journal.drain(..).rev() {
            patches[began.patch].unseen = began.unseen;
        }
        let tied = front.drain(..).filter_map(|Wavelet { patch, ring, .. }| {
            first_cell(patch / stride * 8, patch % stride * 8, ring & patches[patch].food)
        });
        tied.min().map(|to| Leg { to, distance: rings - 1 })
    }

    /// How many rings around `from` are sure to hold only empty water. With nothing in its way a
    /// ring is a diamond, so the wave can start from the last of them.
    fn empty_rings(&self, from: Cell) -> usize {
        let (rows, cols) = (self.size.rows.div_ceil(8), self.size.cols.div_ceil(8));
        let gap = |line: usize, patch: usize| {
            (patch * 8).saturating_sub(line).max(line.saturating_sub(patch * 8 + 7))
        };
        let is_busy = |patch: usize| self.patches[patch].food != 0 || self.obstructed[patch];
        if is_busy(locate(self.stride, from).0) {
            return 0;
        }
        let mut nearest = self.size.rows + self.size.cols;
        // Doubling the reach keeps the patches looked at in proportion to the answer.
        let mut reach = 8;
        loop {
            for row in from.row.saturating_sub(reach) / 8..rows.min((from.row + reach) / 8 + 1) {
                let aside = reach.min(nearest).saturating_sub(gap(from.row, row));
                for col in from.col.saturating_sub(aside) / 8..cols.min((from.col + aside) / 8 + 1)
                {
                    if is_busy((row + 1) * self.stride + col + 1) {
                        nearest = nearest.min(gap(from.row, row) + gap(from.col, col));
                    }
                }
            }
            if nearest <= reach {
                return nearest.saturating_sub(1);
            }
            reach *= 2;
        }
    }
}
