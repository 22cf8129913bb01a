//! The fastest way to a prize. Which fish to leave is part of the choice, so this is no tour.

pub(super) mod estimate;
pub(super) mod search;
