//! An 8×8 patch of cells as one word, with a cell at bit `8 * row + col`.
//!
//! Shifting a word moves all of its cells a step, and its lowest bit is its topmost, then leftmost, cell.

use crate::rules::Cell;

pub const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
pub const RIGHT_EDGE: u64 = LEFT_EDGE << 7;
/// The cells whose row plus column is even. Rings alternate between these and the others.
pub const EVEN_CELLS: u64 = 0xAA55_AA55_AA55_AA55;

/// A cell's patch, and its bit there.
pub fn locate(stride: usize, Cell { row, col }: Cell) -> (usize, u64) {
    ((row / 8 + 1) * stride + col / 8 + 1, 1 << (row % 8 * 8 + col % 8))
}

/// The cells next to `cells` within their patch.
pub fn beside(cells: u64) -> u64 {
    (cells & !RIGHT_EDGE) << 1 | (cells & !LEFT_EDGE) >> 1 | cells << 8 | cells >> 8
}

/// The four patches around one, each with its cells that are next to `cells`.
pub fn across(patch: usize, stride: usize, cells: u64) -> [(usize, u64); 4] {
    [
        (patch - stride, cells << 56),
        (patch + stride, cells >> 56),
        (patch - 1, (cells & LEFT_EDGE) << 7),
        (patch + 1, (cells & RIGHT_EDGE) >> 7),
    ]
}

/// The first of `cells` in a word whose top left is at `top` and `left` of the bordered board.
pub fn first_cell(top: usize, left: usize, cells: u64) -> Option<Cell> {
    let bit = cells.trailing_zeros() as usize;
    (cells != 0).then(|| Cell::new(top + bit / 8 - 8, left + bit % 8 - 8))
}
