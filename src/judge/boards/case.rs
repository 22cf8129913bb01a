//! A board that is legal in the original problem.

use std::sync::{Arc, OnceLock};

use super::rule::{LARGEST_SMALL_SIDE, Rule};
use crate::{
    level::{Level, write},
    rules::{Board, Cell, Size, Tile},
};

pub(crate) const SIDES: std::ops::RangeInclusive<usize> = 2..=20;

/// There is no other way to make one than [`Case::new`], so a program never sees an illegal board.
#[derive(Clone, Debug)]
pub(crate) struct Case(Arc<CaseParts>);

#[derive(Debug)]
struct CaseParts {
    level: Level,
    input: String,
    expected: u64,
    needs: OnceLock<Vec<Rule>>,
}

/// One of the eight rotations and reflections.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

pub(crate) const TURNS: [Turn; 8] = {
    const fn turn(bits: u8) -> Turn {
        Turn { flips_rows: bits & 1 != 0, flips_cols: bits & 2 != 0, transposes: bits & 4 != 0 }
    }
    [turn(0), turn(1), turn(2), turn(3), turn(4), turn(5), turn(6), turn(7)]
};

impl Case {
    pub fn new(level: Level) -> Option<Self> {
        let input =
            write::text(&level).ok().filter(|_| SIDES.contains(&level.board.size().rows))?;
        Some(Self(Arc::new(CaseParts {
            input,
            expected: level.answer(),
            level,
            needs: OnceLock::new(),
        })))
    }

    /// From packed rows with slashes between them, as in `90/12`.
    pub(crate) fn from_rows(rows: &str) -> Option<Self> {
        let level = Level::parse(&rows.replace('/', "\n")).ok()?;
        Self::new(Level { name: Level::COUNTEREXAMPLE.to_owned(), ..level })
    }

    /// A square board with the fish size, or 0, that `fish` gives each cell.
    pub(crate) fn from_fn(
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
            .then(|| Level::new(Level::COUNTEREXAMPLE, Board::from_codes(size, codes), shark))
            .and_then(Self::new)
    }

    pub fn level(&self) -> &Level {
        &self.0.level
    }

    /// The board in exactly the original format.
    pub fn input(&self) -> &str {
        &self.0.input
    }

    pub fn expected(&self) -> u64 {
        self.0.expected
    }

    pub(crate) fn side(&self) -> usize {
        self.0.level.board.size().rows
    }

    pub(crate) fn fish(&self, cell: Cell) -> u8 {
        self.0.level.board.tile(cell).code()
    }

    pub(crate) fn is_large(&self) -> bool {
        self.side() > LARGEST_SMALL_SIDE
    }

    pub(crate) fn needs(&self) -> &[Rule] {
        self.0.needs.get_or_init(|| Rule::needed_for(self.level()))
    }

    /// The last rule that it needs.
    pub(crate) fn rule(&self) -> Rule {
        self.needs().last().copied().unwrap_or(Rule::Reading)
    }

    pub(crate) fn changed(&self, change: impl Fn(Cell, u8) -> u8) -> Option<Self> {
        Self::from_fn(self.side(), self.level().shark.cell, |cell| change(cell, self.fish(cell)))
    }

    pub(crate) fn turned(&self, turn: Turn) -> Option<Self> {
        let mirrored = |line: usize, flips| if flips { self.side() - 1 - line } else { line };
        let flip = |Cell { row, col }| {
            Cell::new(mirrored(row, turn.flips_rows), mirrored(col, turn.flips_cols))
        };
        let swap = |cell: Cell| if turn.transposes { Cell::new(cell.col, cell.row) } else { cell };
        let shark = flip(swap(self.level().shark.cell));
        Self::from_fn(self.side(), shark, |cell| self.fish(swap(flip(cell))))
    }

    /// Smaller is easier for a person to follow.
    pub(crate) fn complexity(&self) -> (usize, usize) {
        (self.side(), self.0.level.board.fish_count())
    }
}
