//! Baby Shark: a shark swims to the nearest smaller fish, eats, grows, and we count the seconds.
//!
//! Read a [`Level`], then either list its [`meals`](Level::meals) or run it as entities and
//! systems with the [`SimulationPlugin`].

// Without the window, the parts of the simulation that only a player uses have no caller.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
mod cli;
#[cfg(feature = "window")]
mod editor;
mod files;
mod judge;
mod level;
mod progress;
mod route;
mod rules;
mod sim;
#[cfg(test)]
mod testing;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
mod view;
mod words;

pub use cli::run;
pub use level::{Level, LevelError};
pub use rules::{Cell, Ending, FishSize, Meal};
pub use sim::{Fish, Hunt, LoadLevel, Playback, Position, Shark, SimulationPlugin};
