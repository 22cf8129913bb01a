//! A player's results, unfinished attempts and settings.

mod store;

use std::{collections::BTreeMap, hash::Hasher};

use serde::{Deserialize, Serialize};
pub(crate) use store::{Store, Trouble};

use crate::{Level, rules::Direction};

const VERSION: u32 = 1;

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
        Self(format!("{}x{}-{:016x}", size.rows, size.cols, hash.finish()))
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
}

impl Record {
    pub fn seconds(&self) -> u64 {
        self.moves.0.len() as u64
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// Simulated seconds per real second while watching.
    pub speed: u32,
    pub ghost: bool,
    pub search_view: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { speed: 4, ghost: false, search_view: true }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    version: u32,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub records: BTreeMap<BoardId, Record>,
    #[serde(default)]
    pub attempts: BTreeMap<BoardId, Moves>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            records: BTreeMap::new(),
            attempts: BTreeMap::new(),
        }
    }
}

/// What is saved is a change, not a whole state, so that two windows never undo each other's.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Finished(BoardId, Record),
    /// No moves means no attempt.
    Attempt(BoardId, Moves),
    Settings(Settings),
}

impl Progress {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Finished(board, new) => {
                self.attempts.remove(&board);
                let record = self.records.entry(board).or_insert_with(|| new.clone());
                record.stars = record.stars.max(new.stars);
                if new.seconds() < record.seconds() {
                    record.moves = new.moves;
                }
            }
            Change::Attempt(board, moves) if moves.0.is_empty() => _ = self.attempts.remove(&board),
            Change::Attempt(board, moves) => _ = self.attempts.insert(board, moves),
            Change::Settings(settings) => self.settings = settings,
        }
    }
}

#[cfg(test)]
mod tests;
