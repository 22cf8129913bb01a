//! The levels in `levels/`, embedded: `N-chapter/NN-name.ron`.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

use super::{error::LevelError, model::Level};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BuiltIn(&'static File<'static>);

impl BuiltIn {
    /// What to type for it on the command line.
    pub fn name(self) -> &'static str {
        unnumbered(self.0.path())
    }

    pub fn load(self) -> Result<Level, LevelError> {
        Level::from_reader(self.0.contents(), self.name(), self.name())
    }
}

impl Level {
    /// The built-in level that `baby-shark list` shows under `name`.
    pub fn built_in(name: &str) -> Option<Self> {
        find(name)?.load().ok()
    }
}

pub(crate) struct Chapter {
    pub title: String,
    pub levels: Vec<BuiltIn>,
}

pub(crate) fn chapters() -> impl Iterator<Item = Chapter> {
    LEVELS.dirs().map(|folder| {
        let words = unnumbered(folder.path()).replace('-', " ");
        let mut letters = words.chars();
        let initial = letters.next().unwrap_or_default();
        let title = format!("{}{}", initial.to_uppercase(), letters.as_str());
        let files = folder
            .files()
            .filter(|file| file.path().extension().is_some_and(|extension| extension == "ron"));
        Chapter { title, levels: files.map(BuiltIn).collect() }
    })
}

pub(crate) fn all() -> impl Iterator<Item = BuiltIn> {
    chapters().flat_map(|chapter| chapter.levels)
}

/// Finds a level whatever the case and punctuation: `sample-4`, `Sample 4` or `sample4`.
pub(crate) fn find(name: &str) -> Option<BuiltIn> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_', '\'', ','], "");
    all().find(|level| plain(level.name()) == plain(name))
}

fn unnumbered(path: &Path) -> &str {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    stem.split_once('-').map_or(stem, |(_number, name)| name)
}
