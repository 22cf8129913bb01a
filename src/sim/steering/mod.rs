//! Other ways to move the shark: a player, a fixed route, and jumps in time.

pub(super) mod player;
pub(super) mod script;
pub(super) mod seek;
