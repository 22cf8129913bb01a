//! The levels in a folder.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use crate::{
    level::{Fault, LevelError, could_hold_a_level, decode},
    platform::{Unlisted, storage},
};

/// A longer `.txt` is taken for a level unread, which keeps a listing quick.
const LONGEST_NOTE: u64 = 1 << 20;

/// A file in a folder that is named like a level.
pub(crate) enum Entry {
    Level(PathBuf),
    Skipped(PathBuf, Skip),
    Unreadable(LevelError),
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Skip {
    /// A pipe or a device, which could be waited on for ever.
    NotAFile,
    /// A `.txt` with only prose in it.
    NoBoard,
}

/// The `.ron`, `.txt` and `.in` files under a folder, in name order, leaving out hidden ones.
pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = Entry> {
    storage::files_under(folder).filter_map(|file| match file {
        Ok(path) => entry(path),
        Err(Unlisted { path, error }) => {
            Some(Entry::Unreadable(LevelError::whole(path.display(), Fault::Unreadable(error))))
        }
    })
}

/// Those of the [`entries`] that are levels.
pub(crate) fn level_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    entries(folder).filter_map(|entry| match entry {
        Entry::Level(path) => Some(path),
        Entry::Skipped(..) | Entry::Unreadable(_) => None,
    })
}

fn entry(path: PathBuf) -> Option<Entry> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    if !["ron", "txt", "in"].contains(&extension.as_str()) {
        None
    } else if storage::is_special(&path) {
        Some(Entry::Skipped(path, Skip::NotAFile))
    } else if extension == "txt" && is_only_prose(&path) {
        Some(Entry::Skipped(path, Skip::NoBoard))
    } else {
        Some(Entry::Level(path))
    }
}

fn is_only_prose(path: &Path) -> bool {
    let mut bytes = Vec::new();
    let read = storage::open(path).and_then(|file| file.take(LONGEST_NOTE).read_to_end(&mut bytes));
    if !read.is_ok_and(|length| (length as u64) < LONGEST_NOTE) {
        return false;
    }
    match decode(bytes.as_slice(), "") {
        Ok(text) => !could_hold_a_level(&text),
        // Digits look the same in the older encodings, such as CP949.
        Err(_) => !bytes.contains(&0) && !could_hold_a_level(&String::from_utf8_lossy(&bytes)),
    }
}
