//! Baby Shark: a shark swims to the nearest smaller fish, eats, grows, and we count the seconds.
//!
//! Read a [`Level`], then either list its [`meals`](Level::meals) or run it as entities and
//! systems with the [`SimulationPlugin`]. [`advance`] steps it second by second, and a system in
//! [`TickSystems::Choose`] that gives the shark a [`Course`] is a solver of your own. With the
//! `window` feature, `ViewPlugin` shows the hunt.

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod audio;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod encoding;
#[cfg(feature = "window")]
mod input;
mod judge;
mod level;
mod library;
mod picture;
mod platform;
#[cfg(feature = "window")]
mod progress;
mod puzzle;
mod route;
mod rules;
#[cfg(feature = "window")]
mod screens;
#[cfg(feature = "window")]
mod session;
mod sim;
mod steps;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "window")]
mod theme;
#[cfg(feature = "window")]
mod view;
#[cfg(target_family = "wasm")]
mod web;
mod words;
#[cfg(feature = "window")]
mod workarounds;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use level::{Level, LevelError};
pub use rules::{Cell, Ending, FishSize, Meal, Tile};
pub use sim::{
    Ate, Autopilot, Course, Ended, Fish, Hunt, LoadLevel, Playback, Position, Refused, Shark,
    Simulate, SimulationPlugin, Tick, TickSystems, advance,
};
#[cfg(feature = "window")]
pub use view::ViewPlugin;
#[cfg(target_family = "wasm")]
pub use web::run;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use web::run_judge_page;

/// The README's test is run as a doc test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
