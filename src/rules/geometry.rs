//! Cells, directions and board sizes.

use std::fmt;

/// A place on the board, counted from 0 at the top left.
///
/// Cells are ordered topmost first, then leftmost, which is the shark's tie-break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows down from the top.
    pub row: usize,
    /// Columns right from the left edge.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cells next to this one: up, left, right, down. None is above row 0 or left of column 0,
    /// but one may be past a board's other edges.
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        let all = Direction::ALL.into_iter().map(move |way| self.towards(way));
        all.filter(move |next| next.row.abs_diff(self.row) <= 1 && next.col.abs_diff(self.col) <= 1)
    }

    /// The next cell that way. Above row 0 or left of column 0 it wraps to a cell that no board has.
    pub(crate) fn towards(self, direction: Direction) -> Self {
        let Self { row, col } = self;
        match direction {
            Direction::Up => Self::new(row.wrapping_sub(1), col),
            Direction::Left => Self::new(row, col.wrapping_sub(1)),
            Direction::Right => Self::new(row, col.wrapping_add(1)),
            Direction::Down => Self::new(row.wrapping_add(1), col),
        }
    }

    /// The cells that these moves enter, starting from here.
    pub(crate) fn path(self, moves: &[Direction]) -> Vec<Self> {
        let mut cell = self;
        let mut path = Vec::with_capacity(moves.len());
        for &direction in moves {
            cell = cell.towards(direction);
            path.push(cell);
        }
        path
    }

    /// Row plus column distance, whatever lies between.
    pub(crate) fn manhattan(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row) + self.col.abs_diff(other.col)) as u32
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("({}, {})", self.row, self.col))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Down => 'D',
        }
    }

    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }

    /// The way from a cell to one of its neighbours.
    pub fn between(from: Cell, to: Cell) -> Self {
        if to.row < from.row {
            Self::Up
        } else if to.row > from.row {
            Self::Down
        } else if to.col < from.col {
            Self::Left
        } else {
            Self::Right
        }
    }
}

/// How many rows and columns a board has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn longest_side(self) -> usize {
        self.rows.max(self.cols)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The next cell that way, unless it is off the board.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.towards(direction);
        self.contains(next).then_some(next)
    }

    /// The cells next to `cell`: up, left, right, down.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.neighbour(cell, way))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}×{}", self.rows, self.cols))
    }
}
