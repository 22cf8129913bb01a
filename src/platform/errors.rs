//! What storage and the clipboard can run into, besides the system's own errors.

use std::{fmt, io, path::PathBuf};

/// A folder, or something in it, that could not be looked at.
pub(crate) struct Unlisted {
    pub path: PathBuf,
    pub error: io::Error,
}

/// Inside an [`io::Error`]: the file is marked read-only, though its folder would let it be replaced.
#[derive(Debug)]
pub(crate) struct ReadOnly;

impl std::error::Error for ReadOnly {}

impl fmt::Display for ReadOnly {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        io::ErrorKind::PermissionDenied.fmt(f)
    }
}

#[derive(Debug)]
#[allow(dead_code, reason = "each platform meets only some of them")]
pub(crate) enum PasteFailure {
    Empty,
    /// Empty, or kept from us: there is no telling which.
    Wayland,
    Other(String),
}
