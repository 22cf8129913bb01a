//! Shows that no order of meals is shorter, or how much shorter one could be.

pub(super) mod exact;
pub(super) mod lower_bound;
pub(super) mod meal_set;
pub(super) mod remaining;
pub(super) mod table;
pub(super) mod tree_bound;
