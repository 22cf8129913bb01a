//! When the systems run.

pub(super) mod clock;
pub(super) mod playback;
pub(super) mod tick;
