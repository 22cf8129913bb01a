//! The solver's search, shown before each meal.

pub(crate) mod drawing;
pub(super) mod show;
