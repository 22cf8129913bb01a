//! Which puzzle a level is.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Series {
    /// One puzzle, whose seed is its date, written as 20261225.
    Day(u64),
    /// The puzzle of this seed, and then always another.
    Endless(Difficulty, u64),
}
