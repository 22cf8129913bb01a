//! Where the user is, and the way from one place to the next.

#[cfg(any(target_family = "wasm", test))]
pub(crate) mod address;
pub(crate) mod model;
pub(crate) mod navigation;
pub(crate) mod opening;
pub(crate) mod playlist;
pub(crate) mod reloader;
pub(crate) mod saved_drafts;
pub(crate) mod screen;
