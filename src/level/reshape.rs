//! Changes to a whole board: its sides, and which way round it is.

use super::model::Level;
use crate::rules::{Board, Cell, Direction, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reshape {
    /// Adds water along a side.
    Grow(Direction),
    Trim(Direction),
    /// What leaves by one side comes in by the other.
    Shift(Direction),
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
    /// A quarter turn clockwise.
    Rotate,
    /// Keeps the top left corner.
    Resize(Size),
}

impl Reshape {
    pub fn size_after(self, Size { rows, cols }: Size) -> Size {
        use Direction::*;
        match self {
            Self::Grow(Up | Down) => Size::new(rows + 1, cols),
            Self::Grow(Left | Right) => Size::new(rows, cols + 1),
            Self::Trim(Up | Down) => Size::new(rows - 1, cols),
            Self::Trim(Left | Right) => Size::new(rows, cols - 1),
            Self::Shift(_) | Self::Mirror | Self::Flip => Size::new(rows, cols),
            Self::Rotate => Size::new(cols, rows),
            Self::Resize(size) => size,
        }
    }

    /// A shark whose cell is cut off goes to the nearest one that is left. A board keeps a cell.
    pub fn apply(self, level: &mut Level) {
        let (old, size) = (level.board.size(), self.size_after(level.board.size()));
        if size.area() == 0 {
            return;
        }
        let mut board = Board::water(size);
        for cell in old.cells() {
            let to = self.moved(cell, old);
            if size.contains(to) {
                board.set(to, level.board.tile(cell));
            }
        }
        let within = |place: usize, count: usize| match place {
            usize::MAX => 0,
            _ => place.min(count - 1),
        };
        let shark = self.moved(level.shark.cell, old);
        level.shark.cell = Cell::new(within(shark.row, size.rows), within(shark.col, size.cols));
        board.set(level.shark.cell, Tile::Water);
        level.board = board;
        level.set_prize(level.prize.map(|cell| self.moved(cell, old)));
    }

    /// Where a cell goes, which may be off the new board.
    fn moved(self, cell: Cell, Size { rows, cols }: Size) -> Cell {
        use Direction::*;
        let Cell { row, col } = cell;
        match self {
            Self::Grow(Up) => cell.towards(Down),
            Self::Grow(Left) => cell.towards(Right),
            Self::Trim(side @ (Up | Left)) => cell.towards(side),
            Self::Grow(Down | Right) | Self::Trim(Down | Right) | Self::Resize(_) => cell,
            Self::Shift(Up) => Cell::new((row + rows - 1) % rows, col),
            Self::Shift(Down) => Cell::new((row + 1) % rows, col),
            Self::Shift(Left) => Cell::new(row, (col + cols - 1) % cols),
            Self::Shift(Right) => Cell::new(row, (col + 1) % cols),
            Self::Mirror => Cell::new(row, cols - 1 - col),
            Self::Flip => Cell::new(rows - 1 - row, col),
            Self::Rotate => Cell::new(col, rows - 1 - row),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, Reshape::*, *};
    use crate::testing::level;

    #[test]
    fn each_change_moves_the_fish_and_the_shark_together() {
        for (change, rows) in [
            (Grow(Up), &["...", "S12", "3#4"][..]),
            (Grow(Left), &[".S12", ".3#4"]),
            (Grow(Right), &["S12.", "3#4."]),
            (Trim(Down), &["S12"]),
            (Trim(Up), &["S#4"]),
            (Trim(Left), &["S2", "#4"]),
            (Shift(Left), &["12S", "#43"]),
            (Shift(Down), &["3#4", "S12"]),
            (Mirror, &["21S", "4#3"]),
            (Flip, &["3#4", "S12"]),
            (Rotate, &["3S", "#1", "42"]),
            (Resize(Size::new(3, 1)), &["S", "3", "."]),
            (Resize(Size::new(0, 1)), &["S12", "3#4"]),
        ] {
            let mut changed = level(&["S12", "3#4"]);
            change.apply(&mut changed);
            assert_eq!(changed, level(rows), "{change:?}");
        }
    }
}
