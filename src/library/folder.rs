//! The levels in a folder.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use super::pack_file::{folder_of, is_pack_file, read_pack};
use crate::{
    encoding::decode,
    level::{Fault, LevelError, could_hold_a_level, pack::natural_order},
    platform::{Unlisted, storage},
};

pub(crate) const LEVEL_EXTENSIONS: [&str; 3] = ["ron", "txt", "in"];
/// A longer `.txt` is taken for a level unread, which keeps a listing quick.
const LONGEST_NOTE: u64 = 1 << 20;

/// A file in a folder that is named like a level.
pub(crate) enum FolderEntry {
    Level(PathBuf),
    /// A `pack.ron`, which comes before its levels.
    Pack(PathBuf),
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

/// The `.ron`, `.txt` and `.in` files under a folder, leaving out hidden ones. They are in their
/// pack's order, or else in natural order.
pub(crate) fn entries(folder: &Path) -> Vec<FolderEntry> {
    arranged(storage::files_under(folder, usize::MAX), usize::MAX)
}

/// Those of the [`entries`] that are levels.
pub(crate) fn level_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).into_iter().filter_map(|entry| match entry {
        FolderEntry::Level(path) => Some(path),
        FolderEntry::Pack(_) | FolderEntry::Skipped(..) | FolderEntry::Unreadable(_) => None,
    })
}

/// The entries among some files, stopping at `most`.
pub(super) fn arranged(
    files: impl Iterator<Item = Result<PathBuf, Unlisted>>,
    most: usize,
) -> Vec<FolderEntry> {
    let found = files.filter_map(|file| match file {
        Ok(path) => entry(path),
        Err(Unlisted { path, error }) => Some(FolderEntry::Unreadable(LevelError::whole(
            path.display(),
            Fault::Unreadable(error),
        ))),
    });
    let mut entries: Vec<_> = found.take(most).collect();
    entries.sort_by(|a, b| natural_order(a.path(), b.path()));
    let packs = entries.iter().filter(|entry| matches!(entry, FolderEntry::Pack(_)));
    for file in packs.map(|entry| entry.path().to_owned()).collect::<Vec<_>>() {
        follow_pack(&mut entries, &file);
    }
    entries
}

fn follow_pack(entries: &mut [FolderEntry], file: &Path) {
    let folder = folder_of(file);
    let places = read_pack(file).unwrap_or_default().places(folder);
    let is_inside = |entry: &FolderEntry| entry.path().starts_with(folder);
    let first = entries.iter().position(is_inside).unwrap_or(0);
    let last = entries.iter().rposition(is_inside).unwrap_or(0);
    entries[first..=last].sort_by_cached_key(|entry| {
        (entry.path() != file, places.get(entry.path()).copied().unwrap_or(usize::MAX))
    });
}

impl FolderEntry {
    fn path(&self) -> &Path {
        match self {
            Self::Level(path) | Self::Pack(path) | Self::Skipped(path, _) => path,
            Self::Unreadable(error) => Path::new(&error.origin),
        }
    }
}

pub(crate) fn has_level_extension(path: &Path) -> bool {
    LEVEL_EXTENSIONS.into_iter().any(|extension| has_extension(path, extension))
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn entry(path: PathBuf) -> Option<FolderEntry> {
    if !has_level_extension(&path) {
        None
    } else if storage::is_special(&path) {
        Some(FolderEntry::Skipped(path, Skip::NotAFile))
    } else if is_pack_file(&path) {
        Some(FolderEntry::Pack(path))
    } else if has_extension(&path, "txt") && is_only_prose(&path) {
        Some(FolderEntry::Skipped(path, Skip::NoBoard))
    } else {
        Some(FolderEntry::Level(path))
    }
}

fn is_only_prose(path: &Path) -> bool {
    let mut bytes = Vec::new();
    let read = storage::open(path).and_then(|file| file.take(LONGEST_NOTE).read_to_end(&mut bytes));
    let text = decode(&bytes).text.replace('\r', "\n");
    read.is_ok_and(|length| (length as u64) < LONGEST_NOTE)
        && !text.contains('\0')
        && !could_hold_a_level(&text)
}
