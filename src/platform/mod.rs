//! Everything that differs by platform: time, background work, storage, file dialogs and the
//! clipboard.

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
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod job;
mod numbered;
mod system;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod waker;

pub(crate) use bevy::platform::time::Instant;
#[cfg(feature = "window")]
pub(crate) use {
    background::Background, clipboard::*, file_dialog::*, file_question::*, waker::Waker,
};
pub(crate) use {errors::*, job::*, numbered::*, system::*};
