//! Puts the game's plugins together and runs them.

mod error;
mod game;
mod render_failure;
mod screenshot;
mod startup;
mod window;

pub(crate) use error::WindowError;
pub(crate) use window::{Launch, run};

#[cfg(test)]
mod tests;
