//! The page's clipboard. Where the browser refuses, the page lets the user copy or paste by hand.

use bevy::clipboard::{Clipboard, ClipboardError};

use super::page;
use crate::platform::errors::PasteFailure;

pub(crate) fn copy(_: &mut Clipboard, text: String) -> Result<(), ClipboardError> {
    page::copy(&text);
    Ok(())
}

/// After Ctrl+V the page has the text. After a button it comes later, in a message from the page.
pub(crate) fn paste(_: &mut Clipboard) -> Option<Result<String, PasteFailure>> {
    page::ask_for_paste().map(Ok)
}
