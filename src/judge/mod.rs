//! The known mistakes, how a shark with each one hunts, and the runner that finds them in a program.

mod mistake;
mod model;
mod parting;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod runner;

pub(crate) use mistake::Mistake;
pub(crate) use model::{MistakenHunt, Model};
pub(crate) use parting::{Deed, Parting, parting};
