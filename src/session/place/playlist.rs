//! What "previous" and "next" go through.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{
    level::{Level, SharedPack, built_in},
    library::{Chapter, MOST_FILES, Source, levels_beside, pack_around},
    progress::Day,
    puzzle::{Difficulty, Series},
    text::{tr, translate_chapter},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Playlist {
    /// A built-in level's campaign or chapter, or the levels beside a file.
    #[default]
    Usual,
    /// The levels of a chapter in the menu.
    Folder(PathBuf),
    /// A pack that came as one code.
    Shared(SharedPack),
    Puzzle(Series),
}

impl Playlist {
    /// As they are now: files come and go.
    pub fn levels(&self, source: &Source) -> Vec<Source> {
        match (self, source) {
            (Self::Folder(folder), _) => Chapter::all_in(folder).swap_remove(0).levels,
            (Self::Shared(pack), _) => Chapter::of_shared(pack).levels,
            (Self::Usual, Source::File(path)) => levels_beside(path, MOST_FILES),
            (Self::Usual, Source::BuiltIn(level)) => {
                built_in::playlist(*level).into_iter().map(Source::BuiltIn).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The chapter of the menu that a level is in.
    pub fn chapter(&self, source: &Source) -> Option<Chapter> {
        match (self, source) {
            (Self::Folder(folder), _) => Some(Chapter::all_in(folder).swap_remove(0)),
            (Self::Shared(pack), _) => Some(Chapter::of_shared(pack)),
            (Self::Usual, Source::File(path)) => {
                Some(Chapter::all_in(pack_around(path)?).swap_remove(0))
            }
            (Self::Usual, Source::BuiltIn(_)) => {
                let mut chapter = Chapter::built_in().find(|one| one.levels.contains(source))?;
                translate_chapter(chapter.pack.as_mut()?.as_mut().ok()?);
                Some(chapter)
            }
            _ => None,
        }
    }

    /// The date, if it is a day's puzzle.
    pub fn day(&self) -> Option<Day> {
        match *self {
            Self::Puzzle(Series::Day(day)) => Some(Day(day)),
            _ => None,
        }
    }

    /// Gives a puzzle its words, in the present language.
    pub fn name_puzzle(&self, level: &mut Level) {
        let difficulty = match *self {
            Self::Usual | Self::Folder(_) | Self::Shared(_) => return,
            Self::Puzzle(Series::Day(day)) => {
                level.name = tr!("puzzle-of-the-day", date = Day(day).date());
                level.description = tr!("puzzle-of-the-day-description");
                Difficulty::Medium
            }
            Self::Puzzle(Series::Endless(difficulty, seed)) => {
                level.name = tr!("puzzle-name", difficulty = difficulty.name(), seed);
                level.description = tr!("puzzle-description");
                difficulty
            }
        };
        level.hint = tr!("puzzle-hint", sacrifices = difficulty.sacrifices());
    }
}
