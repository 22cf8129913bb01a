//! Searches for a level on which the greedy shark is well beaten.

mod difficulty;
mod search;

pub(crate) use difficulty::Difficulty;
pub(crate) use search::{LARGEST_SIDE, NoPuzzle, PuzzleSpec, USUAL_SIZE, find_puzzle};

#[cfg(test)]
mod tests;
