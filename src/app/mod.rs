//! Puts the game's plugins together and runs them.

mod error;
mod first_size;
mod game;
mod render_failure;
mod screenshot;
mod slow_frames;
mod startup;
#[cfg(not(target_family = "wasm"))]
mod window;

pub(crate) use error::WindowError;
#[cfg(target_family = "wasm")]
pub(crate) use game::{add_game, engine, sleep_until_woken};
#[cfg(not(target_family = "wasm"))]
pub(crate) use window::{Launch, run};

#[cfg(test)]
mod tests;
