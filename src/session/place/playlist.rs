//! What "previous" and "next" go through.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{
    level::{Level, built_in},
    library::{Chapter, MOST_FILES, Source, levels_beside},
    puzzle::{Difficulty, Series},
    text::tr,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Playlist {
    /// A built-in level's campaign or chapter, or the levels beside a file.
    #[default]
    Usual,
    /// The levels of a chapter in the menu.
    Folder(PathBuf),
    Puzzle(Series),
}

impl Playlist {
    /// As they are now: files come and go.
    pub fn levels(&self, source: &Source) -> Vec<Source> {
        match (self, source) {
            (Self::Folder(folder), _) => Chapter::all_in(folder).swap_remove(0).levels,
            (Self::Usual, Source::File(path)) => levels_beside(path, MOST_FILES),
            (Self::Usual, Source::BuiltIn(level)) => {
                built_in::playlist(*level).into_iter().map(Source::BuiltIn).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Gives a puzzle its words, in the present language.
    pub fn name_puzzle(&self, level: &mut Level) {
        let difficulty = match *self {
            Self::Usual | Self::Folder(_) => return,
            Self::Puzzle(Series::Day(day)) => {
                let date = format!("{:04}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100);
                level.name = tr!("puzzle-of-the-day", date);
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
