//! When the systems run.

pub(super) mod clock;
pub(super) mod playback;
pub(crate) mod tick;
