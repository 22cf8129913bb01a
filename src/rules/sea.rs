//! The state of a hunt, and the one function that moves the shark.

use super::{Board, Cell, Encounter, FishSize, SharkState, Tile};

/// A swim to a cell that is `distance` seconds away, with nothing edible before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub to: Cell,
    pub distance: u32,
}

/// What a swim did: enough to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub before: SharkState,
    pub leg: Leg,
    pub eaten: Option<FishSize>,
}

/// Why the shark cannot go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocked {
    Edge,
    Rock,
    BiggerFish(FishSize),
    TooFar,
}

/// Why the shark called its mother.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The sea is empty.
    AllEaten,
    /// None of the fish left is smaller than the shark.
    TooBig,
    /// Smaller fish are left, but no path leads to them.
    Unreachable,
    /// The level's prize has been eaten.
    Prize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sea {
    board: Board,
    shark: SharkState,
    /// The cell of the fish that ends the hunt.
    prize: Option<Cell>,
    seconds: u64,
}

impl Sea {
    pub fn new(board: Board, shark: SharkState) -> Self {
        Self { board, shark, prize: None, seconds: 0 }
    }

    pub fn with_prize(self, prize: Option<Cell>) -> Self {
        Self { prize, ..self }
    }

    pub fn prize(&self) -> Option<Cell> {
        self.prize
    }

    /// After that there is no next meal, whatever is left.
    #[inline]
    pub fn has_eaten_prize(&self) -> bool {
        self.prize.is_some_and(|cell| self.board.tile(cell) == Tile::Water)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn shark(&self) -> SharkState {
        self.shark
    }

    pub fn seconds(&self) -> u64 {
        self.seconds
    }

    /// Swims a leg, eating what is at its end if the shark can.
    #[inline]
    pub fn swim(&mut self, leg: Leg) -> Result<Move, Blocked> {
        let before = self.shark;
        let tile = self.board.get(leg.to).ok_or(Blocked::Edge)?;
        if !(1..=leg.distance).contains(&before.cell.manhattan(leg.to)) {
            return Err(Blocked::TooFar);
        }
        let eaten = match (before.meets(tile), tile.fish()) {
            (Encounter::Blocking, Some(fish)) => return Err(Blocked::BiggerFish(fish)),
            (Encounter::Blocking, None) => return Err(Blocked::Rock),
            (Encounter::Passable, _) => None,
            (Encounter::Edible, fish) => {
                self.board.set(leg.to, Tile::Water);
                self.shark.eat();
                fish
            }
        };
        self.shark.cell = leg.to;
        self.seconds += u64::from(leg.distance);
        Ok(Move { before, leg, eaten })
    }

    /// Takes back the latest move.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn undo(&mut self, latest: Move) {
        if let Some(fish) = latest.eaten {
            self.board.set(latest.leg.to, Tile::Fish(fish));
        }
        self.shark = latest.before;
        self.seconds -= u64::from(latest.leg.distance);
    }

    /// Why the hunt is over, given that a search found no meal.
    pub fn ending(&self) -> Ending {
        let tiles = self.board.codes().iter().map(|&code| Tile::from_code(code));
        match tiles.filter_map(Tile::fish).min() {
            _ if self.has_eaten_prize() => Ending::Prize,
            None => Ending::AllEaten,
            Some(fish) if self.shark.can_eat(Tile::Fish(fish)) => Ending::Unreachable,
            Some(_) => Ending::TooBig,
        }
    }
}

impl Leg {
    /// The leg to a neighbouring cell.
    pub fn step(to: Cell) -> Self {
        Self { to, distance: 1 }
    }
}
