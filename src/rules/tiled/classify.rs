//! Builds the patches, and opens them up at each growth until the shark can eat everything.

use super::{
    patches::{Codes, TiledBfs},
    words::{LEFT_EDGE, across, locate},
};
use crate::rules::{Board, Cell, Sea, Size, Tile};

impl TiledBfs {
    /// Sorts the board into open cells and food for the shark's present size.
    #[cold]
    pub(super) fn classify(&mut self, sea: &Sea) {
        if self.codes.is_empty() {
            self.read_codes(sea.board());
        }
        let appetite = sea.shark().appetite();
        let too_big = (appetite + 1).min(Tile::Rock.code().into());
        let mut has_opened = false;
        for (patch, codes) in self.patches.iter_mut().zip(&self.codes) {
            let open = !codes.at_least(too_big);
            has_opened |= open != patch.unseen;
            patch.unseen = open;
            patch.food = codes.at_least(1) & !codes.at_least(appetite);
        }
        self.appetite = appetite;
        if has_opened {
            self.survey();
        }
    }

    /// Eight cells at a time. What is off the board is rock.
    fn read_codes(&mut self, board: &Board) {
        let (Size { rows, cols }, rock) = (board.size(), Tile::Rock.code());
        self.codes = vec![Codes([u64::MAX; 3]); self.patches.len()];
        for top in (0..rows).step_by(8) {
            let band = &board.codes()[top * cols..rows.min(top + 8) * cols];
            for left in (0..cols).step_by(8) {
                let mut lines = [[rock; 8]; 8];
                for (line, row) in lines.iter_mut().zip(band.chunks(cols)) {
                    match row[left..].first_chunk() {
                        Some(whole) => *line = *whole,
                        None => line[..cols - left].copy_from_slice(&row[left..]),
                    }
                }
                self.codes[locate(self.stride, Cell::new(top, left)).0] = Codes::of(lines);
            }
        }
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
