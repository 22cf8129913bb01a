//! A program under test: its text, running it, and what it did.

pub(crate) mod hints;
pub(super) mod pace;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod processes;
pub(crate) mod source;
pub(super) mod trial;
