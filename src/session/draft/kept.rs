//! Unsaved edits in the data folder, where they outlast a crash: `drafts/draft-N.ron`.
//!
//! Each window locks the slot that it writes, so a draft in an unlocked slot was left behind.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::model::Draft;
use crate::{
    level::{Level, write},
    library::{fit_for_window, read_file},
    platform::storage,
    session::stored::writer::Stored,
};

const VERSION: u32 = 1;
const SLOTS: usize = 64;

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

pub(crate) struct Slot {
    path: PathBuf,
    _lock: storage::Lock,
}

impl Slot {
    pub fn empty(&self) {
        _ = storage::remove(&self.path);
    }
}

/// The slots that no other window has, with a file in them or without.
fn free_slots(folder: &Path, filled: bool) -> impl Iterator<Item = Slot> {
    let paths = (1..=SLOTS).map(move |number| folder.join(format!("draft-{number}.ron")));
    paths.filter(move |path| storage::exists(path) == filled).filter_map(move |path| {
        let lock = storage::try_lock(&path.with_extension("lock"))?;
        (storage::exists(&path) == filled).then_some(Slot { path, _lock: lock })
    })
}

/// A file that cannot be read, perhaps because a newer release wrote it, is left alone.
pub(crate) fn left_behind(folder: &Path) -> impl Iterator<Item = (Slot, Draft)> {
    free_slots(folder, true).filter_map(|slot| {
        let kept: DraftFile = ron::from_str(&read_file(&slot.path).ok()?).ok()?;
        let level = Level::parse(&kept.level).ok().filter(|_| kept.version == VERSION)?;
        let level = fit_for_window(level, "").ok()?;
        Some((slot, Draft::recovered(level, kept.file, kept.file_text)))
    })
}

pub(crate) enum Chore {
    Keep {
        level: Box<Level>,
        file: Option<PathBuf>,
        file_text: Option<String>,
    },
    Forget,
    /// Goes on in the slot of a draft that was restored.
    Adopt(Slot),
}

/// This window's own slot, taken when it first has something to keep.
pub(crate) struct Keeper {
    folder: PathBuf,
    slot: Option<Slot>,
}

impl Keeper {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, slot: None }
    }

    fn keep(&mut self, kept: &DraftFile) -> io::Result<()> {
        if self.slot.is_none() {
            self.slot = free_slots(&self.folder, false).next();
        }
        let slot = self.slot.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let text = ron::ser::to_string_pretty(kept, ron::ser::PrettyConfig::new());
        storage::replace(&slot.path, text.map_err(io::Error::other)? + "\n")
    }
}

impl Stored for Keeper {
    type Change = Chore;
    /// A failure here loses nothing yet, and Save has its own words for one.
    type Report = ();

    fn write(&mut self, batch: Vec<Chore>) -> Option<()> {
        for chore in batch {
            match chore {
                Chore::Keep { level, file, file_text } => {
                    // RON holds only a path that is text. Without one, it is saved in My levels.
                    let file = file.map(storage::full_path).filter(|path| path.to_str().is_some());
                    let level = write::ron(&level);
                    _ = self.keep(&DraftFile { version: VERSION, file, file_text, level });
                }
                Chore::Forget => self.slot.iter().for_each(Slot::empty),
                Chore::Adopt(slot) => self.slot = Some(slot),
            }
        }
        None
    }
}
