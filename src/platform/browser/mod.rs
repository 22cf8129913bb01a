//! A browser: one thread, `localStorage` for a disk, and a page that does the rest.

pub(crate) mod clipboard_access;
pub(crate) mod file_access;
pub(crate) mod page;
pub(crate) mod storage;
mod watcher;

pub(crate) use page::{give_way, site_address};
pub(crate) use watcher::FileWatcher;

/// The longest side of a board that the game opens. A larger one would hold the page up.
pub(crate) const LARGEST_SIDE: usize = 256;

pub(crate) fn set_full_screen(_: &mut bevy::window::Window, on: bool) {
    page::set_full_screen(on);
}
