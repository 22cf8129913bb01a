//! Where one level comes from.

use std::{
    fmt,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    encoding::decode,
    level::{Fault, Level, LevelError, SharedPack, built_in::BuiltIn, read_text},
    platform::{LARGEST_SIDE, storage},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(PathBuf),
    BuiltIn(BuiltIn),
    /// A level with no file, and any text that it was read from, which has its author's comments.
    Memory(Arc<Level>, Arc<str>),
}

impl From<Level> for Source {
    fn from(level: Level) -> Self {
        Self::Memory(Arc::new(level), Arc::default())
    }
}

impl Source {
    pub fn load(&self) -> Result<Level, LevelError> {
        Ok(self.load_with_text()?.0)
    }

    /// With its text, which is empty if it was read from none.
    pub fn load_with_text(&self) -> Result<(Level, String), LevelError> {
        match self {
            Self::File(path) => {
                let text = text_of(path)?;
                Ok((Level::from_text(&text, &self.to_string(), &self.name())?, text))
            }
            Self::BuiltIn(level) => Ok((level.load()?, String::new())),
            Self::Memory(level, text) => Ok((Level::clone(level), text.to_string())),
        }
    }

    /// Loads a level that is small enough to become entities, and has a name to show.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn load_for_window(&self) -> Result<Level, LevelError> {
        if let Self::File(path) = self {
            refuse_special(path)?;
        }
        let mut level = self.load()?;
        if level.name.trim().is_empty() {
            level.name = self.name();
        }
        fit_for_window(level, self)
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::BuiltIn(_) | Self::Memory(..) => None,
        }
    }

    /// What to call the level when it cannot be read or gives no name.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => Level::name_of_file(path),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::BuiltIn(level) => f.write_str(level.name()),
            Self::Memory(level, _) => f.write_str(&level.name),
        }
    }
}

/// Refuses a level that is too large to become entities.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn fit_for_window(level: Level, origin: impl fmt::Display) -> Result<Level, LevelError> {
    let size = level.board.size();
    if size.longest_side() > LARGEST_SIDE {
        return Err(LevelError::whole(origin, Fault::TooLargeForWindow(size)));
    }
    Ok(level)
}

/// The pack whose code is all that a file holds.
pub(crate) fn shared_pack_in(file: &Path) -> Option<Result<SharedPack, LevelError>> {
    // Most files are levels, which need not be read to their end twice.
    let mut start = Vec::new();
    refuse_special(file).ok()?;
    storage::open(file).ok()?.take(1024).read_to_end(&mut start).ok()?;
    let text = decode(&start).text.contains("bsp").then(|| text_of(file).ok())??;
    SharedPack::in_text(&text, &file.display().to_string())
}

/// The text of an ordinary file.
pub(crate) fn read_file(path: &Path) -> Result<String, LevelError> {
    refuse_special(path)?;
    text_of(path)
}

/// Opening a pipe waits for a writer, and a window must not.
fn refuse_special(path: &Path) -> Result<(), LevelError> {
    if storage::is_special(path) {
        return Err(LevelError::whole(path.display(), Fault::NotAFile));
    }
    Ok(())
}

fn text_of(path: &Path) -> Result<String, LevelError> {
    let origin = path.display().to_string();
    match storage::open(path) {
        Ok(file) => read_text(file, &origin),
        Err(error) => Err(LevelError::whole(origin, Fault::Unreadable(error))),
    }
}
