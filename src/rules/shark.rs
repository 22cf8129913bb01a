//! What a shark can eat, and how it grows.

use super::{Cell, FishSize, Tile};

/// What a tile means to a shark of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Encounter {
    Edible,
    Passable,
    Blocking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SharkState {
    pub cell: Cell,
    pub size: u32,
    /// Fish eaten since it last grew.
    pub eaten: u32,
}

impl SharkState {
    pub const USUAL_SIZE: u32 = 2;
    /// From this size on every fish is food, so growth changes nothing on the board.
    pub const EATS_ALL: u32 = FishSize::LARGEST.get() + 1;

    pub fn new(cell: Cell, size: u32) -> Self {
        Self { cell, size, eaten: 0 }
    }

    pub fn meets(self, tile: Tile) -> Encounter {
        match tile {
            Tile::Water => Encounter::Passable,
            Tile::Fish(fish) if fish.get() < self.size => Encounter::Edible,
            Tile::Fish(fish) if fish.get() == self.size => Encounter::Passable,
            Tile::Fish(_) | Tile::Rock => Encounter::Blocking,
        }
    }

    #[inline]
    pub fn can_eat(self, tile: Tile) -> bool {
        self.meets(tile) == Encounter::Edible
    }

    /// Its size as far as the board is concerned: sharks of one appetite meet every tile alike.
    #[inline]
    pub fn appetite(self) -> u32 {
        self.size.min(Self::EATS_ALL)
    }

    pub fn eat(&mut self) {
        self.eaten += 1;
        if self.eaten == self.size {
            self.size += 1;
            self.eaten = 0;
        }
    }
}
