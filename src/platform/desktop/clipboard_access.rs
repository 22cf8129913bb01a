//! The system's clipboard, which answers at once.

use bevy::clipboard::{Clipboard, ClipboardError};

use crate::platform::errors::PasteFailure;

pub(crate) fn copy(clipboard: &mut Clipboard, text: String) -> Result<(), ClipboardError> {
    clipboard.set_text(text)
}

pub(crate) fn paste(clipboard: &mut Clipboard) -> Option<Result<String, PasteFailure>> {
    let on_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let text = clipboard.fetch_text().poll_result()?;
    Some(text.map_err(|error| match error {
        _ if on_wayland => PasteFailure::Wayland,
        ClipboardError::ContentNotAvailable => PasteFailure::Empty,
        other => PasteFailure::Other(other.to_string()),
    }))
}
