//! Runs the game in a real window.

mod error;
mod first_size;
mod render_failure;
mod run;
mod screenshot;
mod slow_frames;

pub(crate) use error::WindowError;
pub(super) use run::{Launch, run};
