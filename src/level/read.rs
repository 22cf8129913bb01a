//! Reads a level in whichever format it is.

use std::{fs::File, io::Read, path::Path};

use super::{
    Fault, LevelError, Report,
    limits::MAX_MEBIBYTES,
    model::Level,
    ron::{fields, reader, tokens},
    share::link::linked_level,
    text,
};
use crate::{
    encoding::{Decoded, decode},
    words::with_whole_syllables,
};

impl Level {
    /// The name of a level that has none, and no file either.
    pub(crate) const UNTITLED: &str = "Untitled";
    pub(crate) const COUNTEREXAMPLE: &str = "Counterexample";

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
        Self::from_text(&read_text(reader, origin)?, origin, name)
    }

    pub(crate) fn from_text(text: &str, origin: &str, name: &str) -> Result<Self, LevelError> {
        if let Some(level) = linked_level(text, origin) {
            return level;
        }
        if tokens::code(text).take(2).eq(["Pack", "("]) {
            return Err(LevelError::whole(origin, Fault::IsAPack));
        }
        if tokens::looks_like_ron(text) {
            return fields::read(text, origin, |mended, report| reader::read(mended, name, report));
        }
        let mut report = Report::new(origin, text);
        let level = text::read(text, name, &mut report);
        report.finish(level)
    }
}

/// A level's or a pack's text, with `\n` ending its lines if only `\r` did.
pub(crate) fn read_text(reader: impl Read, origin: &str) -> Result<String, LevelError> {
    const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;
    let whole = |fault| LevelError::whole(origin, fault);
    let mut bytes = Vec::new();
    let length = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if length.map_err(|error| whole(Fault::Unreadable(error)))? as u64 > MAX_BYTES {
        return Err(whole(Fault::TooManyBytes));
    }
    let Decoded { text, is_damaged, .. } = decode(&bytes);
    let mut report = Report::new(origin, &text);
    if let Some(at) = text.find('\0') {
        report.add(Fault::Binary, &text[at..=at]);
    } else if let Some(damage) =
        text.matches(char::REPLACEMENT_CHARACTER).next().filter(|_| is_damaged)
    {
        report.add(Fault::Encoding, damage);
    }
    report.finish(Some(()))?;
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}
