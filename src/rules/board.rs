//! What lies in each cell.

use std::fmt;

use super::{Cell, Size};

/// The size of a fish, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FishSize(u8);

impl FishSize {
    pub(crate) const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub(crate) const LARGEST: Self = Self(6);

    /// The size as a number.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}

impl fmt::Display for FishSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What is in a cell, leaving the shark aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Open to any shark.
    Water,
    /// Food for a bigger shark, open to one of its size, and in the way of a smaller one.
    Fish(FishSize),
    /// In the way of any shark.
    Rock,
}

impl Tile {
    /// A tile as one byte: 0 is water, 1 to 6 a fish, 7 rock.
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Water => 0,
            Self::Fish(size) => size.0,
            Self::Rock => 7,
        }
    }

    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Water,
            1..=6 => Self::Fish(FishSize(code)),
            _ => Self::Rock,
        }
    }

    pub(crate) fn fish(self) -> Option<FishSize> {
        match self {
            Self::Fish(size) => Some(size),
            _ => None,
        }
    }
}

/// A rectangle of tiles. The shark is not one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    codes: Vec<u8>,
}

impl Board {
    pub fn water(size: Size) -> Self {
        Self::from_codes(size, Vec::new())
    }

    /// A board from [`Tile::code`]s in reading order; cells past their end are water.
    pub fn from_codes(size: Size, mut codes: Vec<u8>) -> Self {
        codes.resize(size.area(), Tile::Water.code());
        Self { size, codes }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn codes(&self) -> &[u8] {
        &self.codes
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        Tile::from_code(self.codes[self.size.index(cell)])
    }

    /// The tile in a cell that may be off the board.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tile(cell))
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.codes[self.size.index(cell)] = tile.code();
    }

    pub fn fish_count(&self) -> usize {
        // Summed in bytes, a chunk at a time, which vectorises.
        let is_fish = |&code: &u8| u8::from(Tile::from_code(code).fish().is_some());
        self.codes.chunks(128).map(|chunk| usize::from(chunk.iter().map(is_fish).sum::<u8>())).sum()
    }

    /// Every fish, in reading order.
    pub fn fish(&self) -> impl Iterator<Item = (Cell, FishSize)> {
        (self.size.cells()).filter_map(|cell| Some((cell, self.tile(cell).fish()?)))
    }
}
