//! Where the user is, and the way from one place to the next.

pub(crate) mod model;
pub(crate) mod navigation;
pub(crate) mod opening;
pub(crate) mod playlist;
pub(crate) mod reloader;
pub(crate) mod screen;
