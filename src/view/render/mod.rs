//! How pictures reach the screen.

pub(super) mod atlas;
pub(super) mod canvas;
pub(super) mod floor;
pub(super) mod framing;
