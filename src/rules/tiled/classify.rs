//! Builds the patches. It runs again at each growth, until the shark can eat everything.

use super::{
    patches::{Patch, TiledBfs},
    words::{LEFT_EDGE, RIGHT_EDGE, across, locate},
};
use crate::rules::{Cell, Sea, Tile};

impl TiledBfs {
    /// Sorts the board into open cells and food for the shark's present size, eight cells at a time.
    #[cold]
    pub(super) fn classify(&mut self, sea: &Sea) {
        // For eight tile codes, a bit each that says whether it is at least `least`.
        let at_least = |codes: u64, least: u32| {
            let top_bits = (codes + LEFT_EDGE * u64::from(128 - least)) & RIGHT_EDGE;
            (top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
        };
        let (board, stride, rock) = (sea.board(), self.stride, Tile::Rock.code());
        self.appetite = sea.shark().appetite();
        let too_big = (self.appetite + 1).min(rock.into());
        self.patches.fill(Patch::default());
        for (row, codes) in board.codes().chunks(board.size().cols).enumerate() {
            let (whole, rest) = codes.as_chunks();
            let last = rest
                .iter()
                .rfold(LEFT_EDGE * u64::from(rock), |word, &code| word << 8 | u64::from(code));
            let patches = &mut self.patches[(row / 8 + 1) * stride + 1..];
            let classify = |patch: &mut Patch, codes| {
                patch.unseen |= u64::from(!at_least(codes, too_big)) << (row % 8 * 8);
                patch.food |= u64::from(at_least(codes, 1) & !at_least(codes, self.appetite))
                    << (row % 8 * 8);
            };
            patches
                .iter_mut()
                .zip(whole)
                .for_each(|(patch, &codes)| classify(patch, u64::from_le_bytes(codes)));
            classify(&mut patches[whole.len()], last);
        }
        self.survey();
    }

    /// Notes which patches have something in the way, and where the wave can cross between them.
    fn survey(&mut self) {
        let stride = self.stride;
        for top in (0..self.size.rows).step_by(8) {
            for left in (0..self.size.cols).step_by(8) {
                let (patch, _) = locate(stride, Cell::new(top, left));
                let (rows, cols) = ((self.size.rows - top).min(8), (self.size.cols - left).min(8));
                let on_board = (LEFT_EDGE * (0xFF >> (8 - cols))) >> (8 * (8 - rows));
                self.obstructed[patch] = self.patches[patch].unseen != on_board;
                for (neighbour, facing) in across(patch, stride, self.patches[patch].unseen) {
                    self.patches[neighbour].exits |= facing;
                }
            }
        }
    }
}
