//! Everything that differs by platform: time, background work, storage, file dialogs and the clipboard.

#[cfg(feature = "window")]
pub(crate) mod background;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(feature = "window")]
mod clipboard;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod errors;
#[cfg(feature = "window")]
mod file_dialog;
#[cfg(feature = "window")]
mod file_question;
mod job;
mod numbered;
mod system;
mod waker;

#[cfg(feature = "window")]
pub(crate) use background::Background;
pub(crate) use bevy::platform::time::Instant;
#[cfg(all(test, feature = "window"))]
pub(crate) use clipboard::Scratchpad;
#[cfg(feature = "window")]
pub(crate) use clipboard::{Clipboard, Pasted};
pub(crate) use errors::{PasteFailure, ReadOnly, Unlisted};
#[cfg(feature = "window")]
pub(crate) use file_dialog::{FileDialog, StandIn, show_folder};
#[cfg(feature = "window")]
pub(crate) use file_question::{FileAnswer, FileQuestion};
pub(crate) use job::stopwatch;
pub(crate) use numbered::create_numbered;
pub(crate) use system::*;
#[cfg(feature = "window")]
pub(crate) use {job::Job, numbered::suffixes, waker::Waker};
