//! The progress file, shared safely between windows.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::saved::{Change, Progress, VERSION};
use crate::{
    encoding::decode,
    platform::{create_numbered, storage},
};

/// Something about the progress file that the player should know.
#[derive(Debug)]
pub(crate) enum Trouble {
    Unreadable(PathBuf),
    Newer(PathBuf),
    Unwritable(PathBuf, io::Error),
}

pub(crate) struct Store {
    folder: PathBuf,
    /// Changes that have not reached the file yet.
    unsaved: Vec<Change>,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, unsaved: Vec::new() }
    }

    /// Applies changes to what is in the file now, and returns the result. With none, it only reads.
    pub fn update(
        &mut self,
        changes: impl IntoIterator<Item = Change>,
    ) -> (Progress, Option<Trouble>) {
        self.unsaved.extend(changes);
        let mut trouble = None;
        let lock = self.lock();
        let read = self.read(&mut trouble);
        let mut progress = read.as_ref().cloned().unwrap_or_default();
        for change in &self.unsaved {
            progress.apply(change.clone());
        }
        match read.and(lock).and_then(|_held| self.write(&progress)) {
            Ok(()) => self.unsaved.clear(),
            Err(error) => {
                _ = trouble.get_or_insert(Trouble::Unwritable(self.folder.clone(), error))
            }
        }
        (progress, trouble)
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join("progress.ron")
    }

    fn path(&self) -> PathBuf {
        Self::file_in(&self.folder)
    }

    /// The progress file itself is replaced on every save, so the lock is on another.
    fn lock(&self) -> io::Result<storage::Lock> {
        storage::lock(&self.folder.join("progress.lock"))
    }

    fn read(&self, trouble: &mut Option<Trouble>) -> io::Result<Progress> {
        #[derive(Deserialize)]
        #[serde(rename = "Progress")]
        struct Versioned {
            version: u32,
        }
        let mut bytes = Vec::new();
        match storage::open(&self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Progress::default()),
            other => other?.read_to_end(&mut bytes)?,
        };
        let text = decode(&bytes).text;
        if let Some(progress) = Progress::from_ron(&text) {
            return Ok(progress);
        }
        let newer = ron::from_str(&text).is_ok_and(|file: Versioned| file.version > VERSION);
        let [aside] = create_numbered(&self.folder, "progress-kept", [("ron", "")])?;
        storage::rename(&self.path(), &aside)?;
        *trouble = Some(if newer { Trouble::Newer(aside) } else { Trouble::Unreadable(aside) });
        Ok(Progress::default())
    }

    fn write(&self, progress: &Progress) -> io::Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        storage::replace(&self.path(), progress.to_ron())
    }
}
