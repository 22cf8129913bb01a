//! Why reading or writing failed.

use std::io;

use fluent_bundle::FluentValue;

use super::{
    argument::Argument,
    catalogue::{Catalogue, tr},
};
use crate::platform::{IN_BROWSER, PasteFailure, ReadOnly};

impl Argument for io::Error {
    /// The system words its own errors in English, so another language has its own for the usual ones.
    fn value(&self, words: &Catalogue) -> FluentValue<'static> {
        match self.get_ref() {
            Some(cause) if cause.is::<ReadOnly>() => tr!(in words, "file-read-only"),
            _ if IN_BROWSER && self.kind() == io::ErrorKind::StorageFull => tr!(in words, "browser-storage-full"),
            _ => tr!(in words, "system-error", kind = format!("{:?}", self.kind()), detail = self.to_string()),
        }
        .value(words)
    }
}

#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn paste_failure(failure: &PasteFailure) -> String {
    match failure {
        PasteFailure::Empty => tr!("clipboard-empty"),
        PasteFailure::Wayland => tr!("clipboard-wayland"),
        PasteFailure::Other(reason) => tr!("paste-failed", reason),
    }
}
