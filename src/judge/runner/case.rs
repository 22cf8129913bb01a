//! A board that is legal in the original problem.

use crate::{
    level::{Level, write},
    rules::{Board, Cell, Size, Tile},
};

pub(super) const SIDES: std::ops::RangeInclusive<usize> = 2..=20;

/// There is no other way to make one than [`Case::new`], so a program never sees an illegal board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    level: Level,
    input: String,
    expected: u64,
}

impl Case {
    pub fn new(level: Level) -> Option<Self> {
        let input =
            write::text(&level).ok().filter(|_| SIDES.contains(&level.board.size().rows))?;
        Some(Self { input, expected: level.answer(), level })
    }

    /// A square board with the fish size, or 0, that `fish` gives each cell.
    pub(super) fn from_fn(
        side: usize,
        shark: Cell,
        mut fish: impl FnMut(Cell) -> u8,
    ) -> Option<Self> {
        let size = Size::new(side, side);
        let codes = size
            .cells()
            .map(|cell| if cell == shark { Tile::Water.code() } else { fish(cell) })
            .collect();
        size.contains(shark)
            .then(|| Level::new("Counterexample", Board::from_codes(size, codes), shark))
            .and_then(Self::new)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The board in exactly the original format.
    pub fn input(&self) -> &str {
        &self.input
    }

    pub fn expected(&self) -> u64 {
        self.expected
    }

    pub(super) fn side(&self) -> usize {
        self.level.board.size().rows
    }

    pub(super) fn fish(&self, cell: Cell) -> u8 {
        self.level.board.tile(cell).code()
    }

    /// Smaller is easier for a person to follow.
    pub(super) fn complexity(&self) -> (usize, usize) {
        (self.side(), self.level.board.fish_count())
    }
}
