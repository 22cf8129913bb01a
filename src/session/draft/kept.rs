//! Unsaved edits in the data folder, where they outlast a crash: `drafts/draft-N.ron`.
//!
//! Each window has a number of its own, and locks that slot while it has edits. So a draft in an
//! unlocked slot was left behind.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::model::Draft;
use crate::{
    level::{Level, write},
    library::{fit_for_window, read_file},
    platform::storage,
    session::stored::writer::Stored,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Draft", deny_unknown_fields)]
struct DraftFile {
    version: u32,
    file: Option<PathBuf>,
    /// What the file held when the edits began, to tell whether it has changed since.
    file_text: Option<String>,
    /// The edited level, as RON.
    level: String,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WindowNumber(pub u64);

impl WindowNumber {
    pub fn slot_in(self, folder: &Path) -> PathBuf {
        folder.join(format!("draft-{}.ron", self.0))
    }
}

/// A slot that no other window can have until this is dropped.
pub(super) struct Slot {
    pub path: PathBuf,
    _lock: storage::Lock,
}

impl Slot {
    fn take(path: PathBuf) -> Option<Self> {
        Some(Self { _lock: storage::try_lock(&path.with_extension("lock"))?, path })
    }

    pub fn empty(self) {
        _ = storage::remove(&self.path);
        _ = storage::remove(&self.path.with_extension("lock"));
    }

    /// `None` for a file that cannot be read, perhaps because a newer release wrote it.
    fn read(&self) -> Option<Draft> {
        let kept: DraftFile = ron::from_str(&read_file(&self.path).ok()?).ok()?;
        let level = Level::parse(&kept.level).ok().filter(|_| kept.version == VERSION)?;
        Some(Draft::recovered(fit_for_window(level, "").ok()?, kept.file, kept.file_text))
    }
}

pub(super) fn left_behind(folder: &Path) -> impl Iterator<Item = (Slot, Draft)> {
    let files = storage::files_under(folder, 1).flatten();
    let slots =
        files.filter(|path| path.extension() == Some("ron".as_ref())).filter_map(Slot::take);
    slots.filter_map(|slot| slot.read().map(|draft| (slot, draft)))
}

pub(super) enum Chore {
    Keep { level: Box<Level>, file: Option<PathBuf>, file_text: Option<String> },
    Forget,
}

/// Writes this window's own slot.
pub(super) struct Keeper {
    path: PathBuf,
    slot: Option<Slot>,
}

impl Keeper {
    pub fn new(path: PathBuf) -> Self {
        Self { path, slot: None }
    }

    fn keep(&mut self, kept: &DraftFile) -> io::Result<()> {
        self.slot = self.slot.take().or_else(|| Slot::take(self.path.clone()));
        let text = ron::ser::to_string_pretty(kept, ron::ser::PrettyConfig::new());
        storage::replace(&self.path, text.map_err(io::Error::other)? + "\n")
    }
}

impl Stored for Keeper {
    type Change = Chore;
    /// A failure here loses nothing yet, and Save has its own words for one.
    type Report = ();

    /// Only the latest edits are worth writing.
    fn write(&mut self, mut batch: Vec<Chore>) -> Option<()> {
        match batch.pop()? {
            Chore::Keep { level, file, file_text } => {
                // RON holds only a path that is text. Without one, it is saved in My levels.
                let file = file.map(storage::full_path).filter(|path| path.to_str().is_some());
                let level = write::ron(&level);
                _ = self.keep(&DraftFile { version: VERSION, file, file_text, level });
            }
            Chore::Forget => self.slot.take()?.empty(),
        }
        None
    }
}
