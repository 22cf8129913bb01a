//! Linux, Windows and macOS: threads and a disk.

#[cfg(all(feature = "window", target_os = "linux"))]
mod input_method;
pub(crate) mod storage;
pub(super) mod watcher;
mod whole_file;

#[cfg(all(feature = "window", target_os = "linux"))]
pub(crate) use input_method::nudge_input_method;

/// Other systems' input methods show the window what they are composing.
#[cfg(all(feature = "window", not(target_os = "linux")))]
pub(crate) fn nudge_input_method(_: &bevy::window::RawHandleWrapper) -> bool {
    false
}

/// Lets the other jobs on this thread have a turn.
pub(super) async fn give_way() {
    bevy::tasks::futures_lite::future::yield_now().await;
}
