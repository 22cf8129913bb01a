//! The level being edited.

pub(crate) mod disk;
pub(crate) mod kept;
pub(crate) mod model;
pub(crate) mod recovery;
pub(crate) mod saving;
