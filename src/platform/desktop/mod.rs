//! Linux, Windows and macOS: threads and a disk.

#[cfg(feature = "window")]
pub(crate) mod clipboard_access;
#[cfg(feature = "window")]
mod console;
#[cfg(feature = "window")]
pub(crate) mod file_access;
#[cfg(feature = "window")]
mod motion;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) mod storage;
#[cfg(feature = "window")]
mod watcher;
mod whole_file;

#[cfg(feature = "window")]
pub(crate) use {console::close_own_console, motion::system_reduces_motion, watcher::FileWatcher};

use crate::level::limits::MAX_ENTITY_SIDE;

/// The longest side of a board that the game opens.
pub(crate) const LARGEST_SIDE: usize = MAX_ENTITY_SIDE;

/// Lets the other jobs on this thread have a turn.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) async fn give_way() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

/// What a link to the game starts with. A desktop game has no address.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn site_address() -> Option<String> {
    None
}

#[cfg(feature = "window")]
pub(crate) fn set_full_screen(window: &mut bevy::window::Window, on: bool) {
    use bevy::window::{MonitorSelection, WindowMode};
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if on { full } else { WindowMode::Windowed };
}
