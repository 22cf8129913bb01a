//! Searches for a level on which the greedy shark is well beaten.

mod difficulty;
pub(crate) mod search;
#[cfg(feature = "window")]
mod series;

pub(crate) use difficulty::Difficulty;
pub(crate) use search::{PuzzleSpec, USUAL_SIZE, find_puzzle};
#[cfg(feature = "window")]
pub(crate) use series::Series;

#[cfg(test)]
mod tests;
