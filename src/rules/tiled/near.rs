//! The first three rings.

use super::{
    patches::{Patch, TiledBfs},
    words::{LEFT_EDGE, beside, first_cell},
};
use crate::rules::{Board, Cell, Leg, SharkState};

/// The shark sits this many cells into the window, which so holds this many whole rings.
const WINDOW_RINGS: usize = 3;

/// The first ring, read straight from the board. There, up-left-right-down is topmost, then leftmost.
#[inline]
pub(super) fn adjacent_meal(board: &Board, shark: SharkState) -> Option<Cell> {
    let (Cell { row, col }, size) = (shark.cell, board.size());
    let is_food = |cell| size.contains(cell) && shark.can_eat(board.tile(cell));
    let neighbours =
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)];
    neighbours.into_iter().map(|(row, col)| Cell::new(row, col)).find(|&cell| is_food(cell))
}

impl TiledBfs {
    /// Searches one word cut out around the shark, which is where most meals are.
    #[inline]
    pub(super) fn search_window(&self, from: Cell) -> Option<Leg> {
        let (top, left) = (from.row + 8 - WINDOW_RINGS, from.col + 8 - WINDOW_RINGS);
        let corner = top / 8 * self.stride + left / 8;
        let patches = &self.patches[corner..corner + self.stride + 2];
        let from_left_patches = LEFT_EDGE * (0xFF >> (left % 8));
        let cut_out = |word: fn(&Patch) -> u64| {
            let [left_half, right_half] = [0, 1].map(|upper| {
                let stacked = u128::from(word(&patches[upper + self.stride])) << 64
                    | u128::from(word(&patches[upper]));
                (stacked >> (top % 8 * 8)) as u64
            });
            (left_half >> (left % 8) & from_left_patches)
                | (right_half << (8 - left % 8) & !from_left_patches)
        };
        let (open, food) = (cut_out(|patch| patch.unseen), cut_out(|patch| patch.food));
        let mut reached = 1 << (8 * WINDOW_RINGS + WINDOW_RINGS);
        (1..=WINDOW_RINGS as u32).find_map(|distance| {
            reached |= beside(reached) & open;
            Some(Leg { to: first_cell(top, left, reached & food)?, distance })
        })
    }
}
