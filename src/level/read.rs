//! Reads a level in whichever format it is.

use std::{fs::File, io::Read, path::Path};

use super::{
    decode::decode,
    errors::{error::LevelError, fault::Fault, report::Report},
    model::Level,
    ron::{reader, shortcut, tidy, tokens},
    share::link::linked_level,
    text,
};
use crate::words::with_whole_syllables;

impl Level {
    /// The name of a level that has none, and no file either.
    pub(crate) const UNTITLED: &str = "Untitled";

    /// Reads a level from RON, the original text format, a code or a link, whichever `text` is.
    ///
    /// ```
    /// let level = baby_shark::Level::parse("3\n0 0 1\n0 0 0\n0 9 0\n")?;
    /// assert_eq!(level.meals().last().map(|meal| meal.time), Some(3));
    /// # Ok::<(), baby_shark::LevelError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::from_reader(text.as_bytes(), "<text>", Self::UNTITLED)
    }

    /// Reads a level file in either format.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LevelError> {
        let path = path.as_ref();
        let origin = path.display().to_string();
        match File::open(path) {
            Ok(file) => Self::from_reader(file, &origin, &Self::name_of_file(path)),
            Err(error) => Err(LevelError::whole(origin, Fault::Unreadable(error))),
        }
    }

    /// What a level is called when its file gives no name.
    pub(crate) fn name_of_file(path: &Path) -> String {
        with_whole_syllables(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned()
    }

    /// Reads a stream. `origin` names it in errors, and `name` names a level that has no name.
    pub(crate) fn from_reader(
        reader: impl Read,
        origin: &str,
        name: &str,
    ) -> Result<Self, LevelError> {
        Self::from_text(&decode(reader, origin)?, origin, name)
    }

    pub(crate) fn from_text(text: &str, origin: &str, name: &str) -> Result<Self, LevelError> {
        if let Some(level) = linked_level(text, origin) {
            return level;
        }
        if tokens::code(text).take(2).eq(["Pack", "("]) {
            return Err(LevelError::whole(origin, Fault::IsAPack));
        }
        if tokens::looks_like_ron(text) {
            let quickly = shortcut::read(text, |rest| Self::from_ron(rest, origin, name).ok());
            return quickly.map_or_else(|| Self::from_ron(text, origin, name), Ok);
        }
        let mut report = Report::new(origin, text);
        let level = text::read(text, name, &mut report);
        report.finish(level)
    }

    pub(super) fn from_ron(text: &str, origin: &str, name: &str) -> Result<Self, LevelError> {
        let tidied = tidy::tidy(text);
        let mut report = Report::new(origin, &tidied).quoting(text);
        let level = reader::read(&tidied, name, &mut report);
        report.finish(level)
    }
}
