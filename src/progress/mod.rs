//! A player's results, unfinished attempts and settings.

mod calendar;
mod record;
mod saved;
mod store;

pub(crate) use calendar::{Daily, Day, HelpDays};
pub(crate) use record::{BoardId, Moves, Record, stars};
pub(crate) use saved::{Change, LooseLevel, Progress, Settings};
pub(crate) use store::{Store, Trouble};

#[cfg(test)]
mod tests;
