//! Puts the game's plugins together.

pub(crate) mod game;
pub(crate) mod rest;

#[cfg(test)]
pub(crate) mod tests;
