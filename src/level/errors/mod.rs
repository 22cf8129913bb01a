//! What can be wrong with a level, and where.

pub(super) mod error;
pub(super) mod fault;
pub(super) mod report;
