//! Where levels come from.

use std::{
    fmt, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use walkdir::WalkDir;

use super::{Fault, Level, LevelError, MAX_ENTITY_SIDE, built_in, built_in::BuiltIn, read_text};
use crate::words::similar;

const STDIN: &str = "<stdin>";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(PathBuf),
    BuiltIn(BuiltIn),
    /// A level with no file: piped in, generated or being edited.
    Memory(Arc<Level>),
}

impl Source {
    /// Understands a LEVEL argument: `-`, a file, or else a built-in level's name.
    pub fn from_argument(argument: &Path) -> Result<Self, LevelError> {
        if argument == Path::new("-") {
            let level = Level::from_reader(io::stdin().lock(), STDIN, "Untitled")?;
            return Ok(Self::Memory(Arc::new(level)));
        }
        let name = argument.to_string_lossy();
        let missing = matches!(argument.try_exists(), Ok(false));
        match built_in::find(&name) {
            Some(level) if missing || argument.is_dir() => Ok(Self::BuiltIn(level)),
            None if missing => {
                let similar = similar(&name, built_in::all().map(BuiltIn::name));
                Err(LevelError::whole(name, Fault::NotFound { similar }))
            }
            _ => Ok(Self::File(argument.to_owned())),
        }
    }

    pub fn load(&self) -> Result<Level, LevelError> {
        match self {
            Self::File(path) => {
                Level::from_text(&read_text(path)?, &self.to_string(), &self.name())
            }
            Self::BuiltIn(level) => {
                Level::from_reader(level.contents(), level.name(), level.name())
            }
            Self::Memory(level) => Ok(Level::clone(level)),
        }
    }

    /// Loads a level that is small enough to become entities.
    pub fn load_for_window(&self) -> Result<Level, LevelError> {
        self.load()?.fit_for_window(self)
    }

    /// What to call the level when it cannot be read or gives no name.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            _ => self.to_string(),
        }
    }
}

impl Level {
    pub(crate) fn fit_for_window(self, origin: impl fmt::Display) -> Result<Self, LevelError> {
        match self.board.size() {
            size if size.longest_side() > MAX_ENTITY_SIDE => {
                Err(LevelError::whole(origin, Fault::TooLargeForWindow(size)))
            }
            _ => Ok(self),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::BuiltIn(level) => f.write_str(level.name()),
            Self::Memory(level) => f.write_str(&level.name),
        }
    }
}

/// The `.ron`, `.txt` and `.in` files under a folder, in name order, skipping hidden ones.
pub(crate) fn level_files(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let is_level = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        !path.is_dir()
            && ["ron", "txt", "in"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    (WalkDir::new(folder).sort_by_file_name().into_iter())
        .filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        })
        .map(|entry| entry.map(walkdir::DirEntry::into_path))
        .filter(move |path| path.as_deref().map_or(true, is_level))
}
