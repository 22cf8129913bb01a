//! Levels: their two file formats, their error reports, the generator and the built-in ones.

pub(crate) mod built_in;
mod decode;
mod fault;
pub(crate) mod generate;
mod report;
mod ron_reader;
pub(crate) mod ron_scan;
mod rows;
mod source;
mod text_reader;
pub(crate) mod write;

use std::path::Path;

pub(crate) use decode::read_text;
pub(crate) use fault::Fault;
pub use report::LevelError;
pub(crate) use source::{Source, level_files};

use crate::rules::{Board, Cell, Meal, Meals, Sea, SharkState, Size};

/// The newest level format that this release reads, and the one it writes.
const VERSION: u64 = 1;
pub(crate) const MAX_SIDE: usize = 4096;
pub(crate) const MAX_SHARK_SIZE: u32 = 1_000_000;
/// The longest side for which a level is turned into entities.
pub(crate) const MAX_ENTITY_SIDE: usize = 1024;

/// A board with a shark on it, ready to be hunted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) expected_seconds: Option<u64>,
    pub(crate) board: Board,
    pub(crate) shark: SharkState,
}

impl Level {
    /// Reads a level from RON or from the original text format, whichever `text` is.
    ///
    /// ```
    /// let level = baby_shark::Level::parse("3\n0 0 1\n0 0 0\n0 9 0\n")?;
    /// assert_eq!(level.meals().last().map(|meal| meal.time), Some(3));
    /// # Ok::<(), baby_shark::LevelError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::from_reader(text.as_bytes(), "<text>", "Untitled")
    }

    /// Reads a level file in either format.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LevelError> {
        Source::File(path.as_ref().to_owned()).load()
    }

    /// The built-in level that `baby-shark list` shows under `name`.
    pub fn built_in(name: &str) -> Option<Self> {
        Source::BuiltIn(built_in::find(name)?).load().ok()
    }

    /// The level's name, or its file's name if it has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The answer that the level's author expects.
    pub fn expected_seconds(&self) -> Option<u64> {
        self.expected_seconds
    }

    /// The shark's meals in order, found as they are asked for, with no app.
    pub fn meals(&self) -> impl Iterator<Item = Meal> + use<> {
        Meals::new(self.sea())
    }

    pub(crate) fn new(name: impl Into<String>, board: Board, shark: Cell) -> Self {
        Self {
            name: name.into(),
            description: String::new(),
            expected_seconds: None,
            board,
            shark: SharkState::new(shark, SharkState::USUAL_SIZE),
        }
    }

    /// What stands in where there is no board to show.
    pub(crate) fn lone_shark(name: impl Into<String>) -> Self {
        Self::new(name, Board::water(Size::new(1, 1)), Cell::default())
    }

    pub(crate) fn sea(&self) -> Sea {
        Sea::new(self.board.clone(), self.shark)
    }

    /// The seconds until the shark calls its mother.
    pub(crate) fn answer(&self) -> u64 {
        self.meals().last().map_or(0, |meal| meal.time)
    }

    /// Reads a stream. `origin` names it in errors, and `name` names a level that has no name.
    pub(crate) fn from_reader(
        reader: impl std::io::Read,
        origin: &str,
        name: &str,
    ) -> Result<Self, LevelError> {
        Self::from_text(&decode::decode(reader, origin)?, origin, name)
    }

    pub(crate) fn from_text(text: &str, origin: &str, name: &str) -> Result<Self, LevelError> {
        let mut report = report::Report::new(origin, text);
        let level = if ron_scan::looks_like_ron(text) {
            ron_reader::read(text, name, &mut report)
        } else {
            text_reader::read(text, name, &mut report)
        };
        report.finish(level)
    }
}

#[cfg(test)]
mod tests;
