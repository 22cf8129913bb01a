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

    /// The expected times are left out: they follow from the rest.
    pub(crate) fn has_same_design(&self, other: &Self) -> bool {
        self.has_same_board(other)
            && (&self.name, &self.description) == (&other.name, &other.description)
            && (&self.hint, &self.author) == (&other.hint, &other.author)
    }

    pub(crate) fn has_same_board(&self, other: &Self) -> bool {
        self.shark == other.shark && self.board == other.board
    }

    /// The oldest format that holds it, so that older releases open all that they can.
    pub(crate) fn format(&self) -> u64 {
        let is_plain = self.hint.is_empty() && self.author.is_empty();
        if is_plain && self.expected_best.is_none() { 1 } else { 2 }
    }

    pub(crate) fn sea(&self) -> Sea {
        Sea::new(self.board.clone(), self.shark)
    }

    /// The seconds until the shark calls its mother.
    pub(crate) fn answer(&self) -> u64 {
        self.meals().last().map_or(0, |meal| meal.time)
    }
}
