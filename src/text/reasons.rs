//! Why reading or writing failed.

use std::io;

use fluent_bundle::FluentValue;

use super::{argument::Argument, catalogue::tr};
use crate::platform::{IN_BROWSER, PasteFailure, ReadOnly};

/// The system words its own errors.
impl Argument for io::Error {
    fn value(&self) -> FluentValue<'static> {
        match self.get_ref() {
            Some(cause) if cause.is::<ReadOnly>() => tr!("file-read-only").value(),
            _ if IN_BROWSER && self.kind() == io::ErrorKind::StorageFull => {
                tr!("browser-storage-full").value()
            }
            _ => self.to_string().value(),
        }
    }
}

pub(crate) fn paste_failure(failure: &PasteFailure) -> String {
    match failure {
        PasteFailure::Empty => tr!("clipboard-empty"),
        PasteFailure::Wayland => tr!("clipboard-wayland"),
        PasteFailure::Other(reason) => tr!("paste-failed", reason = reason),
    }
}
