//! New files under names that clash with nothing.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::system::storage;

/// What is put after a name until it is free: nothing, then `-2`, `-3` and so on.
pub(crate) fn suffixes() -> impl Iterator<Item = String> {
    std::iter::once(String::new()).chain((2_u64..).map(|number| format!("-{number}")))
}

/// Writes a new file for each `(extension, contents)`, under the first name that is free for all of them.
pub(crate) fn create_numbered<const N: usize>(
    folder: &Path,
    stem: &str,
    files: [(&str, &str); N],
) -> io::Result<[PathBuf; N]> {
    storage::make_folder(folder)?;
    for suffix in suffixes() {
        let paths = files.map(|(extension, _)| folder.join(format!("{stem}{suffix}.{extension}")));
        if !paths.iter().any(|path| storage::exists(path)) {
            let mut writes = paths.iter().zip(files);
            match writes.try_for_each(|(path, (_, contents))| storage::create(path, contents)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                outcome => return outcome.map(|()| paths),
            }
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn numbered_files_clash_with_nothing() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.ron"), "mine").unwrap();
        let paths = create_numbered(folder.path(), "a", [("in", "1"), ("ron", "2")]).unwrap();
        assert_eq!(paths, ["a-2.in", "a-2.ron"].map(|name| folder.path().join(name)));
        assert_eq!(fs::read_to_string(folder.path().join("a.ron")).unwrap(), "mine");
    }
}
