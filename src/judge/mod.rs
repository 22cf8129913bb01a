//! Tests someone's own solution: finds a board that breaks it, shrinks it, and names the mistake.

mod mistake;
mod model;
mod parting;

pub(crate) use mistake::Mistake;
pub(crate) use model::{MistakenHunt, Prediction};
pub(crate) use parting::{Parting, parting};
