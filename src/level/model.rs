//! What a level holds.

use crate::rules::{Board, Cell, Meal, Meals, Sea, SharkState, Size};

/// A board with a shark on it, ready to be hunted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) hint: String,
    pub(crate) author: String,
    pub(crate) expected_seconds: Option<u64>,
    pub(crate) expected_best: Option<u64>,
    pub(crate) board: Board,
    pub(crate) shark: SharkState,
    /// Always on a fish.
    pub(crate) prize: Option<Cell>,
}

impl Level {
    /// The level's name, or its file's name if it has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The line that is shown under the board, or an empty one.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The answer that the level's author expects.
    pub fn expected_seconds(&self) -> Option<u64> {
        self.expected_seconds
    }

    /// The cell of the fish that ends the hunt when it is eaten, if there is one.
    pub fn prize(&self) -> Option<Cell> {
        self.prize
    }

    /// The shark's meals in order, found as they are asked for, with no app.
    pub fn meals(&self) -> impl Iterator<Item = Meal> + use<> {
        Meals::new(self.sea())
    }

    pub(crate) fn new(name: impl Into<String>, board: Board, shark: Cell) -> Self {
        Self {
            name: name.into(),
            description: String::new(),
            hint: String::new(),
            author: String::new(),
            expected_seconds: None,
            expected_best: None,
            board,
            shark: SharkState::new(shark, SharkState::USUAL_SIZE),
            prize: None,
        }
    }

    /// What stands in where there is no board to show.
    pub(crate) fn lone_shark(name: impl Into<String>) -> Self {
        Self::new(name, Board::water(Size::new(1, 1)), Cell::default())
    }

    pub(crate) fn sea(&self) -> Sea {
        Sea::new(self.board.clone(), self.shark).with_prize(self.prize)
    }

    /// The same, with no copy of a board that may be large.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub(crate) fn into_sea(self) -> Sea {
        Sea::new(self.board, self.shark).with_prize(self.prize)
    }

    pub(crate) fn has_fish_at(&self, cell: Cell) -> bool {
        self.board.get(cell).is_some_and(|tile| tile.fish().is_some())
    }

    /// Puts the prize on a cell, or takes it away if that holds no fish.
    pub(crate) fn set_prize(&mut self, cell: Option<Cell>) {
        self.prize = cell.filter(|&cell| self.has_fish_at(cell));
    }

    /// The format that it is written in. Only a prize makes it 3.
    pub(crate) fn version(&self) -> u64 {
        if self.prize.is_some() { 3 } else { 2 }
    }

    /// The seconds until the shark calls its mother.
    pub(crate) fn answer(&self) -> u64 {
        self.meals().last().map_or(0, |meal| meal.time)
    }
}
