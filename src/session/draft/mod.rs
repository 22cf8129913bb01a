//! The level being edited.

pub(super) mod disk;
pub(super) mod kept;
pub(super) mod model;
pub(super) mod recovery;
pub(super) mod saving;
