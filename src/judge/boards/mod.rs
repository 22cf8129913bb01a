//! The boards that a program is tried on.

pub(crate) mod aimed;
pub(super) mod case;
pub(super) mod rule;
pub(super) mod rule_boards;
pub(super) mod shrink;
pub(super) mod traps;
