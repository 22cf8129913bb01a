//! The mouse and fingers.

pub(super) mod camera;
pub(super) mod double_press;
pub(super) mod mouse;
pub(crate) mod presses;
pub(crate) mod surface;
pub(super) mod touch;
