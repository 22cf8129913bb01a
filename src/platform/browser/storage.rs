//! Files in `localStorage`: the path is the key, and a folder is only a prefix.

use std::{
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
};

use wasm_bindgen::JsValue;

use super::page;
pub(crate) use super::page::may_be_erased;
use crate::platform::errors::Unlisted;

/// `None` if the browser forbids storage.
pub(crate) fn data_folder() -> Option<PathBuf> {
    page::keys().ok().map(|_| PathBuf::from("baby-shark"))
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    Ok(Cursor::new(text_of(path)?))
}

pub(crate) fn exists(path: &Path) -> bool {
    text_of(path).is_ok()
}

pub(crate) fn is_special(_: &Path) -> bool {
    false
}

pub(crate) fn is_folder(path: &Path) -> bool {
    files_under(path, usize::MAX).next().is_some()
}

pub(crate) fn full_path(path: PathBuf) -> PathBuf {
    path
}

pub(crate) fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    page::remove(&key(path)).map_err(forbidden)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, text_of(from)?)?;
    remove(from)
}

pub(crate) fn is_inside(file: &Path, folder: &Path) -> bool {
    file.starts_with(folder)
}

pub(crate) fn length(path: &Path) -> u64 {
    text_of(path).map_or(0, |text| text.len() as u64)
}

/// In name order.
pub(crate) fn files_under(
    folder: &Path,
    depth: usize,
) -> impl Iterator<Item = Result<PathBuf, Unlisted>> {
    let prefix = key(folder) + "/";
    let mut keys = page::keys().unwrap_or_default();
    keys.retain(|key| {
        key.strip_prefix(&prefix).is_some_and(|rest| rest.split('/').count() <= depth)
    });
    keys.sort();
    keys.into_iter().map(|key| Ok(PathBuf::from(key)))
}

pub(crate) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let text = str::from_utf8(contents.as_ref()).map_err(io::Error::other)?;
    page::write(&key(path), text).map_err(|_| io::ErrorKind::StorageFull.into())
}

pub(crate) fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    if exists(path) {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    replace(path, contents)
}

/// The name that other tabs cannot take until this is dropped.
pub(crate) struct Lock(Option<String>);

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(name) = &self.0 {
            page::unlock(name);
        }
    }
}

/// A page cannot wait for a lock, so this only finds out whether there is room to write. A tab whose
/// save was overtaken hears of the other's, and saves again.
pub(crate) fn lock(path: &Path) -> io::Result<Lock> {
    replace(path, "")?;
    remove(path)?;
    Ok(Lock(None))
}

pub(crate) fn try_lock(path: &Path) -> Option<Lock> {
    page::try_lock(&key(path)).then(|| Lock(Some(key(path))))
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn text_of(path: &Path) -> io::Result<String> {
    page::read(&key(path)).map_err(forbidden)?.ok_or(io::ErrorKind::NotFound.into())
}

fn forbidden(_: JsValue) -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}
