//! Everything that differs by platform: time, background work, storage and the clipboard.

#[cfg(feature = "window")]
mod clipboard;
mod desktop;
mod errors;
mod job;
mod numbered;
mod waker;

use std::time::Duration;

pub(crate) use bevy::platform::time::Instant;
#[cfg(all(test, feature = "window"))]
pub(crate) use clipboard::Scratchpad;
#[cfg(feature = "window")]
pub(crate) use clipboard::{Clipboard, Pasted};
#[cfg(feature = "window")]
pub(crate) use desktop::nudge_input_method;
pub(crate) use desktop::{
    storage,
    watcher::{FileVersion, FileWatcher},
};
pub(crate) use errors::{ReadOnly, Unlisted};
pub(crate) use job::Job;
pub(crate) use numbered::create_numbered;
pub(crate) use waker::Waker;

/// Tells the time since now.
pub(crate) fn stopwatch() -> impl Fn() -> Duration + Send + Sync {
    let started = Instant::now();
    move || started.elapsed()
}
