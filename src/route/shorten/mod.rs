//! Makes an order of meals shorter.

pub(super) mod improve;
pub(super) mod splice;
pub(super) mod tour;
