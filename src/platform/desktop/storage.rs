//! Files on disk. A save never leaves half of one.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::platform::errors::{ReadOnly, Unlisted};

/// The folder for progress, the user's levels and the judge's failing boards.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("BABY_SHARK_DATA").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("baby-shark"))
    })
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    fs::File::open(path)
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Everything under a folder that is neither a folder nor hidden, in name order.
pub(crate) fn files_under(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Unlisted>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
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
    fs::create_dir_all(folder_of(path))?;
    let file = fs::File::create(path)?;
    file.lock()?;
    Ok(Lock { _file: file })
}

/// Writes a file whole or not at all, through any symlink and keeping its permissions.
pub(crate) fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written to, not swapped for a file.
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, ReadOnly));
    }
    let file = written_beside(&path, contents)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}

/// Writes a new file whole, or fails with [`io::ErrorKind::AlreadyExists`].
pub(crate) fn create(path: &Path, contents: &str) -> io::Result<()> {
    written_beside(path, contents)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a new file for each `(extension, contents)`, under `stem` or `stem-2`, `stem-3` and so
/// on: the first that clashes with nothing.
pub(crate) fn create_numbered<const N: usize>(
    folder: &Path,
    stem: &str,
    files: [(&str, &str); N],
) -> io::Result<[PathBuf; N]> {
    fs::create_dir_all(folder)?;
    let mut number = 1;
    loop {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let paths = files.map(|(extension, _)| folder.join(format!("{stem}{suffix}.{extension}")));
        if paths.iter().all(|path| path.symlink_metadata().is_err()) {
            match paths
                .iter()
                .zip(files)
                .try_for_each(|(path, (_, contents))| create(path, contents))
            {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                outcome => return outcome.map(|()| paths),
            }
        }
        number += 1;
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn written_beside(path: &Path, contents: &str) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    // Opened by hand so that it gets the usual permissions, not a temporary file's private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(contents.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbered_files_clash_with_nothing() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.ron"), "mine").unwrap();
        let paths = create_numbered(folder.path(), "a", [("in", "1"), ("ron", "2")]).unwrap();
        assert_eq!(paths, ["a-2.in", "a-2.ron"].map(|name| folder.path().join(name)));
        assert_eq!(fs::read_to_string(folder.path().join("a.ron")).unwrap(), "mine");
    }

    #[cfg(unix)]
    #[test]
    fn replacing_keeps_symlinks_and_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        replace(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
