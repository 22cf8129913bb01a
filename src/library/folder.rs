//! The levels in a folder.

use std::path::{Path, PathBuf};

use crate::{
    level::{Fault, LevelError},
    platform::{Unlisted, storage},
};

/// The `.ron`, `.txt` and `.in` files under a folder, in name order, skipping hidden ones.
pub(crate) fn level_files(folder: &Path) -> impl Iterator<Item = Result<PathBuf, LevelError>> {
    storage::files_under(folder).filter_map(|file| match file {
        Ok(path) => has_level_extension(&path).then_some(Ok(path)),
        Err(Unlisted { path, error }) => {
            Some(Err(LevelError::whole(path.display(), Fault::Unreadable(error))))
        }
    })
}

fn has_level_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["ron", "txt", "in"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
