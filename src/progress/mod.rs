//! A player's results, unfinished attempts and settings.

mod record;
mod saved;
mod store;

pub(crate) use record::{BoardId, Moves, Record, stars};
pub(crate) use saved::{Change, LooseLevel, Progress, Settings};
pub(crate) use store::{Store, Trouble};

#[cfg(test)]
mod tests;
