//! Linux, Windows and macOS: threads and a disk.

pub(crate) mod storage;
pub(super) mod watcher;

/// Lets the other jobs on this thread have a turn.
pub(super) async fn give_way() {
    bevy::tasks::futures_lite::future::yield_now().await;
}
