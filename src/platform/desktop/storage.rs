//! Files on disk. A save never leaves half of one.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use walkdir::WalkDir;

use super::whole_file::folder_of;
pub(crate) use super::whole_file::{create, replace};
use crate::platform::errors::Unlisted;

/// The folder for progress, the user's levels and the judge's failing boards.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("BABY_SHARK_DATA").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("baby-shark"))
    })
}

/// Whether time alone can take what is kept.
pub(crate) fn may_be_erased() -> bool {
    false
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    fs::File::open(path)
}

/// Whether the name is taken, even by a link to nothing.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Whether it is a pipe, a socket or a device.
pub(crate) fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// A path that means the same from any working folder.
pub(crate) fn full_path(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

pub(crate) fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Whether a file is in a folder or under it, once links are followed.
pub(crate) fn is_inside(file: &Path, folder: &Path) -> bool {
    let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
    real(file).zip(real(folder)).is_some_and(|(file, folder)| file.starts_with(folder))
}

/// In bytes, or 0 if there is no such file.
pub(crate) fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// Everything down to a depth under a folder that is neither a folder nor hidden, in name order.
pub(crate) fn files_under(
    folder: &Path,
    depth: usize,
) -> impl Iterator<Item = Result<PathBuf, Unlisted>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder)
        .max_depth(depth)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown);
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.path().is_dir() => None,
        Ok(entry) => Some(Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            Some(Err(Unlisted { path, error: error.into() }))
        }
    })
}

/// Other processes wait for it until it is dropped.
pub(crate) struct Lock {
    _file: fs::File,
}

/// Makes the file and its folder if they are missing.
pub(crate) fn lock(path: &Path) -> io::Result<Lock> {
    let file = lock_file(path)?;
    file.lock()?;
    Ok(Lock { _file: file })
}

/// `None` if another process has it, or it cannot be made.
pub(crate) fn try_lock(path: &Path) -> Option<Lock> {
    let file = lock_file(path).ok()?;
    file.try_lock().ok()?;
    Some(Lock { _file: file })
}

fn lock_file(path: &Path) -> io::Result<fs::File> {
    make_folder(folder_of(path))?;
    fs::File::options().create(true).truncate(false).write(true).open(path)
}
