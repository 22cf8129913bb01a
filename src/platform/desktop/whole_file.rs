//! Writes a file whole or not at all, by way of a temporary one beside it.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use tempfile::{NamedTempFile, PersistError};

use crate::platform::errors::ReadOnly;

const TEMPORARY_PREFIX: &str = ".tmp-baby-shark-";
/// No save takes this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);
/// On Windows a virus scanner holds a new file for a moment, and renaming it is refused.
const RETRY_PAUSES: &[u64] = if cfg!(windows) { &[10, 30, 100, 200, 400] } else { &[] };
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes through any symlink, and keeps the file's permissions.
pub(crate) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written to, not swapped for a file.
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, ReadOnly));
    }
    let path = behind_links(path)?;
    let file = written_beside(&path, contents.as_ref())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    patiently(file, RETRY_PAUSES, |file| file.persist(&path))
}

/// Writes a new file, or fails with [`io::ErrorKind::AlreadyExists`].
pub(crate) fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let file = written_beside(path, contents.as_ref())?;
    patiently(file, RETRY_PAUSES, |file| file.persist_noclobber(path))
}

/// Removes what interrupted saves have left in one of the game's own folders. Only there can a
/// file called `.tmpXXXXXX`, as release 0.1 named them, be known to be ours.
pub(crate) fn sweep(folder: &Path) {
    remove_abandoned(folder);
    for file in files_named(folder, |name| name.starts_with(".tmp") && name.len() == 10) {
        if is_old(&file) {
            _ = fs::remove_file(file);
        }
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    fs::canonicalize(path)
}

fn written_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    remove_abandoned(folder);
    // Opened by hand so that it gets the usual permissions, not a temporary file's private ones.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))?;
    // The lock tells others that its writer is alive. Windows' would keep readers out too.
    if cfg!(unix) {
        _ = file.as_file().try_lock();
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn patiently(
    mut file: NamedTempFile,
    pauses: &[u64],
    mut persist: impl FnMut(NamedTempFile) -> Result<fs::File, PersistError>,
) -> io::Result<()> {
    for &milliseconds in pauses {
        match persist(file) {
            Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => {
                file = failure.file;
                thread::sleep(Duration::from_millis(milliseconds));
            }
            outcome => return outcome.map(drop).map_err(io::Error::from),
        }
    }
    persist(file).map(drop).map_err(io::Error::from)
}

fn remove_abandoned(folder: &Path) {
    for path in files_named(folder, |name| name.starts_with(TEMPORARY_PREFIX)) {
        // An empty one may be about to be locked.
        let has_lost_its_writer = |file: fs::File| {
            file.metadata().is_ok_and(|file| file.len() > 0) && file.try_lock().is_ok()
        };
        if is_old(&path) || (cfg!(unix) && fs::File::open(&path).is_ok_and(has_lost_its_writer)) {
            _ = fs::remove_file(path);
        }
    }
}

fn files_named(folder: &Path, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(move |entry| entry.file_name().to_str().is_some_and(&wanted))
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
        .map(|entry| entry.path())
}

fn is_old(path: &Path) -> bool {
    let modified = path.metadata().and_then(|file| file.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_rename_that_is_refused_at_first_is_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        let refusing = |mut times: u32| {
            patiently(written_beside(&path, b"new").unwrap(), &[0, 0], |file| {
                if times == 0 {
                    return file.persist(&path);
                }
                times -= 1;
                Err(PersistError { error: io::ErrorKind::PermissionDenied.into(), file })
            })
        };
        assert!(refusing(3).is_err() && !path.exists());
        assert!(refusing(2).is_ok() && path.exists());
    }

    #[test]
    fn what_an_interrupted_save_left_is_removed_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [".tmp-baby-shark-abc123", ".tmpAbc123", ".tmp-of-mine"].map(|name| {
            let path = folder.path().join(name);
            fs::File::create(&path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
            path
        });
        let in_progress = written_beside(&folder.path().join("a"), b"a").unwrap();
        assert_eq!(paths.each_ref().map(|path| path.exists()), [false, true, true]);
        sweep(folder.path());
        assert_eq!(paths.each_ref().map(|path| path.exists()), [false, false, true]);
        assert!(in_progress.path().exists());
    }

    #[cfg(unix)]
    #[test]
    fn replacing_keeps_symlinks_and_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        symlink("real", &link).unwrap();
        replace(&link, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
