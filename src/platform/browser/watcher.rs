//! No text editor can reach a browser's files, so none is watched.

use std::path::PathBuf;

use crate::platform::waker::Waker;

pub(crate) struct FileWatcher;

impl FileWatcher {
    pub fn for_file(_: &Waker, _: PathBuf) -> Self {
        Self
    }

    pub fn for_folders(_: &Waker, _: Vec<PathBuf>, _: usize) -> Self {
        Self
    }

    pub fn has_changed(&self) -> bool {
        false
    }
}
