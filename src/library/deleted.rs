//! Deleted levels. Each waits at the same path in their folder as it had in My levels.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    chapter::Chapter,
    folder::has_level_extension,
    pack_file::{folder_of, is_pack_file},
    source::Source,
};
use crate::{
    level::{Level, pack},
    platform::{create_numbered, storage},
};

pub(crate) struct Bin {
    pub my_levels: PathBuf,
    pub folder: PathBuf,
}

impl Bin {
    /// Returns where the file is now. A pack goes with its last level.
    pub fn take(&self, file: &Path) -> io::Result<PathBuf> {
        let is_now = move_to(file, &counterpart(file, &self.my_levels, &self.folder))?;
        if let Some(pack_file) = emptied_pack(file, &self.my_levels) {
            // If it stays, it can be deleted by itself.
            _ = move_to(&pack_file, &counterpart(&pack_file, &self.my_levels, &self.folder));
        }
        Ok(is_now)
    }

    /// Returns where the file is now. It goes to `was` if that is known, and brings its pack back too.
    pub fn restore(&self, file: &Path, was: Option<&Path>) -> io::Result<PathBuf> {
        let usual = counterpart(file, &self.folder, &self.my_levels);
        let is_now = move_to(file, was.unwrap_or(&usual))?;
        for pack_file in packs_round(file, &self.folder) {
            let home = counterpart(&pack_file, &self.folder, &self.my_levels);
            if !storage::exists(&home) {
                move_to(&pack_file, &home)?;
            }
        }
        Ok(is_now)
    }

    pub fn levels(&self) -> Vec<Source> {
        Chapter::all_in(&self.folder).into_iter().flat_map(|chapter| chapter.levels).collect()
    }

    /// Removes the levels that the user was shown, and their packs. Any other file is left alone.
    pub fn empty(&self, shown: &[Source]) -> io::Result<()> {
        let files: Vec<&Path> = shown.iter().filter_map(Source::path).collect();
        for of_one_folder in files.chunk_by(|a, b| a.parent() == b.parent()) {
            // Looking for an emptied pack lists the folder, so it is done once.
            if let [others @ .., last] = of_one_folder {
                others.iter().try_for_each(|file| storage::remove(file))?;
                remove_for_good(last, &self.folder)?;
            }
        }
        Ok(())
    }
}

/// A pack in `root` goes with its last level.
pub(crate) fn remove_for_good(file: &Path, root: &Path) -> io::Result<()> {
    storage::remove(file)?;
    emptied_pack(file, root).map_or(Ok(()), |pack_file| storage::remove(&pack_file))
}

fn counterpart(file: &Path, from: &Path, to: &Path) -> PathBuf {
    to.join(file.strip_prefix(from).unwrap_or(file))
}

/// The `pack.ron` of each folder that holds a file, from the innermost out to `root`.
fn packs_round(file: &Path, root: &Path) -> impl Iterator<Item = PathBuf> {
    let folders = file.ancestors().skip(1).take_while(move |&folder| folder != root);
    folders.map(|folder| folder.join(pack::FILE)).filter(|file| is_pack_file(file))
}

fn emptied_pack(gone: &Path, root: &Path) -> Option<PathBuf> {
    let pack_file = packs_round(gone, root).next()?;
    let mut files = storage::files_under(folder_of(&pack_file), usize::MAX).flatten();
    let has_more = files.any(|file| file != pack_file && has_level_extension(&file));
    drop(files);
    (!has_more).then_some(pack_file)
}

/// Under a numbered name if the wanted one is taken.
fn move_to(file: &Path, wanted: &Path) -> io::Result<PathBuf> {
    let extension = wanted.extension().unwrap_or_default().to_string_lossy();
    let [place] =
        create_numbered(folder_of(wanted), &Level::name_of_file(wanted), [(&extension, "")])?;
    storage::rename(file, &place).inspect_err(|_| _ = storage::remove(&place))?;
    Ok(place)
}
