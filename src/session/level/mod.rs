//! The open level, and what is worked out about it.

pub(super) mod analysis;
pub(super) mod gap;
pub(super) mod open_level;
pub(super) mod puzzles;
pub(super) mod reload;
