//! Writes a file whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;

use crate::platform::errors::ReadOnly;

/// On Windows a virus scanner holds a new file for a moment, and renaming it is refused.
const RETRY_PAUSES: &[u64] = if cfg!(windows) { &[10, 30, 100, 200, 400] } else { &[] };
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes through any link, and keeps the file's permissions and owner.
pub(crate) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written to, not swapped for a file.
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, ReadOnly));
    }
    if old.as_ref().is_some_and(is_shared) {
        let before = fs::read(path)?;
        return fs::write(path, contents).inspect_err(|_| _ = fs::write(path, before));
    }
    let path = behind_links(path)?;
    let write = || {
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(contents.as_ref())?;
        file.commit()
    };
    for &milliseconds in RETRY_PAUSES {
        if write().is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(milliseconds));
    }
    write()
}

/// Whether it has another name or another owner, which a new file in its place would lose.
#[cfg(unix)]
fn is_shared(file: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.nlink() > 1 || file.uid() != rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
fn is_shared(_: &fs::Metadata) -> bool {
    false
}

/// Writes a new file, or fails with [`io::ErrorKind::AlreadyExists`].
pub(crate) fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    fs::File::create_new(path)?;
    replace(path, contents).inspect_err(|_| _ = fs::remove_file(path))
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

#[cfg(test)]
mod tests {
    use super::*;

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

    #[cfg(unix)]
    #[test]
    fn replacing_keeps_hard_links_and_the_owner() {
        use std::os::unix::fs::{MetadataExt, chown};
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "a longer text").unwrap();
        // Only root may give a file away.
        _ = chown(&file, Some(1234), None);
        let owner = fs::metadata(&file).unwrap().uid();
        replace(&file, "second").unwrap();
        fs::hard_link(&file, &link).unwrap();
        replace(&file, "new").unwrap();
        assert_eq!(fs::read_to_string(&link).unwrap(), "new");
        assert_eq!(fs::metadata(&file).unwrap().uid(), owner);
    }
}
