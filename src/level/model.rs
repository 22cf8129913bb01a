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
        }
    }

    /// What stands in where there is no board to show.
    pub(crate) fn lone_shark(name: impl Into<String>) -> Self {
        Self::new(name, Board::water(Size::new(1, 1)), Cell::default())
    }

    pub(crate) fn sea(&self) -> Sea {
        Sea::new(self.board.clone(), self.shark)
    }

    /// The seconds until the shark calls its mother.
    pub(crate) fn answer(&self) -> u64 {
        self.meals().last().map_or(0, |meal| meal.time)
    }
}
