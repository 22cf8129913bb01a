//! A `pack.ron` in a folder.

use std::path::Path;

use super::source::read_file;
use crate::{
    level::{
        LevelError,
        pack::{self, BadEntry, Pack, holds_a_level},
    },
    platform::storage,
};

pub(crate) fn is_pack_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(pack::FILE))
        && read_file(path).is_ok_and(|text| !holds_a_level(&text))
}

/// It is empty for a bare file name, so that joining it to one changes nothing.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// Passes over an entry that is missing, so that a pack still opens after a file is renamed.
pub(super) fn read_pack(file: &Path) -> Result<Pack, LevelError> {
    check_pack(file, |_| true)
}

/// Every entry must lead to a level.
pub(crate) fn check_pack(
    file: &Path,
    is_level: impl Fn(&Path) -> bool,
) -> Result<Pack, LevelError> {
    let folder = folder_of(file);
    Pack::read(&read_file(file)?, &file.display().to_string(), |entry| {
        let path = folder.join(entry);
        if storage::exists(&path) && !storage::is_inside(&path, folder) {
            Err(BadEntry::Outside)
        } else if is_level(&path) {
            Ok(())
        } else {
            Err(BadEntry::Missing)
        }
    })
}
