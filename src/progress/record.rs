//! A board's identity, and a finish of it.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use crate::{level::Level, rules::Direction};

/// Names a board by its content, so that a renamed level keeps its results and an edited one does not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct BoardId(String);

impl BoardId {
    /// Saved files hold these, so the recipe can never change.
    pub fn of(level: &Level) -> Self {
        let (size, shark) = (level.board.size(), level.shark);
        let mut hash = fnv::FnvHasher::default();
        for number in [shark.cell.row as u32, shark.cell.col as u32, shark.size] {
            hash.write(&number.to_le_bytes());
        }
        hash.write(level.board.codes());
        let prize = level.prize.map(|cell| format!("-prize-{}-{}", cell.row, cell.col));
        let (hash, prize) = (hash.finish(), prize.unwrap_or_default());
        Self(format!("{}x{}-{hash:016x}{prize}", size.rows, size.cols))
    }
}

/// Moves as a player would type them: U, D, L and R.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Moves(pub Vec<Direction>);

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.0.into_iter().map(Direction::letter).collect()
    }
}

impl TryFrom<String> for Moves {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        letters
            .chars()
            .map(Direction::from_letter)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or("moves are U, D, L and R")
    }
}

/// The fastest finish of one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub stars: u8,
    pub moves: Moves,
    /// Made after seeing the best route, or a hint of the next fish.
    #[serde(default)]
    pub helped: bool,
}

impl Record {
    pub fn seconds(&self) -> u64 {
        self.moves.0.len() as u64
    }

    /// By being faster, or as fast with no help.
    pub fn beats(&self, other: &Self) -> bool {
        (self.seconds(), self.helped) < (other.seconds(), other.helped)
    }
}

/// One star for finishing, two for matching the automatic shark, three for the best time.
pub(crate) fn stars(seconds: u64, automatic: Option<u64>, best: Option<u64>) -> u8 {
    let matches = |goal: Option<u64>| goal.is_some_and(|goal| seconds <= goal);
    match (matches(automatic), matches(best)) {
        (_, true) => 3,
        (true, false) => 2,
        (false, false) => 1,
    }
}
