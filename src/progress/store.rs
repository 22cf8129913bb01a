//! The progress file, shared safely between windows.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use serde::Deserialize;

use super::{Change, Progress, VERSION};
use crate::files;

/// Something about the progress file that the player should know.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("Your progress file could not be read, so it is kept as {} and a new one is started.", .0.display())]
    Unreadable(PathBuf),
    #[error("Your progress file is from a newer Baby Shark, so it is kept as {} and a new one is started.", .0.display())]
    Newer(PathBuf),
    #[error("Progress cannot be saved in {}: {}. You can still play.", .0.display(), .1)]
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
        self.unsaved.iter().for_each(|change| progress.apply(change.clone()));
        match read.and(lock).and_then(|_held| self.write(&progress)) {
            Ok(()) => self.unsaved.clear(),
            Err(error) => {
                trouble = trouble.or(Some(Trouble::Unwritable(self.folder.clone(), error)))
            }
        }
        (progress, trouble)
    }

    fn path(&self) -> PathBuf {
        self.folder.join("progress.ron")
    }

    /// The progress file itself is replaced on every save, so the lock is on another.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join("progress.lock"))?;
        file.lock()?;
        Ok(file)
    }

    fn read(&self, trouble: &mut Option<Trouble>) -> io::Result<Progress> {
        #[derive(Deserialize)]
        #[serde(rename = "Progress")]
        struct Versioned {
            version: u32,
        }
        let bytes = match fs::read(self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Progress::default()),
            other => other?,
        };
        let newer = ron::de::from_bytes(&bytes).is_ok_and(|file: Versioned| file.version > VERSION);
        if !newer && let Ok(progress) = ron::de::from_bytes(&bytes) {
            return Ok(progress);
        }
        let [aside] = files::create_numbered(&self.folder, "progress-kept", [("ron", "")])?;
        fs::rename(self.path(), &aside)?;
        *trouble = Some(if newer { Trouble::Newer(aside) } else { Trouble::Unreadable(aside) });
        Ok(Progress::default())
    }

    fn write(&self, progress: &Progress) -> io::Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let text = ron::ser::to_string_pretty(progress, ron::ser::PrettyConfig::new())
            .map_err(io::Error::other)?;
        files::replace(&self.path(), &(text + "\n"))
    }
}
