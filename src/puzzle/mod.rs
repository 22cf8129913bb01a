//! Searches for a level on which the greedy shark is well beaten.

mod difficulty;
pub(crate) mod search;

pub(crate) use difficulty::Difficulty;
pub(crate) use search::{PuzzleSpec, USUAL_SIZE, find_puzzle};

#[cfg(test)]
mod tests;
