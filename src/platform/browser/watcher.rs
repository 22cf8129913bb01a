//! No text editor can reach a browser's files, so none is watched.

use std::path::{Path, PathBuf};

use crate::platform::waker::Waker;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileVersion {}

impl FileVersion {
    pub fn of(_: &Path) -> Option<Self> {
        None
    }
}

pub(crate) struct FileWatcher;

impl FileWatcher {
    pub fn start(_: &Waker, _: PathBuf, _: Option<FileVersion>) -> Self {
        Self
    }

    pub fn for_folders(_: &Waker, _: Vec<PathBuf>, _: usize) -> Self {
        Self
    }

    pub fn has_changed(&self) -> bool {
        false
    }
}
