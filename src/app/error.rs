//! Why the window could not do what was asked.

use std::path::PathBuf;

#[derive(Debug)]
pub(crate) enum WindowError {
    NoDisplay,
    NoAdapter,
    MissingLibrary(String),
    Other(String),
    Render(String),
    NotPng(PathBuf),
    Screenshot(PathBuf, String),
    ClosedEarly,
}
