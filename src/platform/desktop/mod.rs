//! Linux, Windows and macOS: threads and a disk.

#[cfg(feature = "window")]
pub(crate) mod clipboard_access;
mod console;
#[cfg(feature = "window")]
pub(crate) mod file_access;
#[cfg(all(feature = "window", target_os = "linux"))]
mod input_method;
pub(crate) mod storage;
mod watcher;
mod whole_file;

pub(crate) use console::close_own_console;
#[cfg(all(feature = "window", target_os = "linux"))]
pub(crate) use input_method::nudge_input_method;
pub(crate) use watcher::{FileVersion, FileWatcher};

use crate::level::limits::MAX_ENTITY_SIDE;

/// The longest side of a board that the game opens.
pub(crate) const LARGEST_SIDE: usize = MAX_ENTITY_SIDE;

/// Lets the other jobs on this thread have a turn.
pub(crate) async fn give_way() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

/// What a link to the game starts with. A desktop game has no address.
pub(crate) fn site_address() -> Option<String> {
    None
}

/// Other systems' input methods show the window what they are composing.
#[cfg(all(feature = "window", not(target_os = "linux")))]
pub(crate) fn nudge_input_method(_: &bevy::window::RawHandleWrapper) -> bool {
    false
}

#[cfg(feature = "window")]
pub(crate) fn set_full_screen(window: &mut bevy::window::Window, on: bool) {
    use bevy::window::{MonitorSelection, WindowMode};
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if on { full } else { WindowMode::Windowed };
}

/// ALSA prints to the terminal when it finds no device. This makes it keep that to itself.
pub(crate) fn hush_audio_errors() {
    #[cfg(all(feature = "sound", target_os = "linux"))]
    drop(alsa::Output::local_error_handler());
}
