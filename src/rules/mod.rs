//! The rules of the hunt, on the standard library alone.

mod bfs;
mod board;
mod geometry;
mod history;
mod meals;
mod sea;
#[cfg(feature = "window")]
mod search_steps;
mod shark;
mod tiled;

pub(crate) use bfs::Bfs;
pub(crate) use board::Board;
pub use board::{FishSize, Tile};
pub use geometry::Cell;
pub(crate) use geometry::{Direction, Size};
pub(crate) use history::History;
pub use meals::Meal;
pub(crate) use meals::Meals;
pub use sea::Ending;
pub(crate) use sea::{Blocked, Leg, Move, Sea};
#[cfg(feature = "window")]
pub(crate) use search_steps::{Finding, SearchStep, SearchSteps};
pub(crate) use shark::{Encounter, SharkState};
pub(crate) use tiled::TiledBfs;

#[cfg(test)]
mod tests;
