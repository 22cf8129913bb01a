//! The levels in `levels/`, embedded: a pack for each chapter, `N-chapter/NN-name.ron`.

use std::{path::Path, sync::LazyLock};

use include_dir::{Dir, File, include_dir};

use super::{
    LevelError,
    model::Level,
    pack::{self, Pack, natural_order},
};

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

pub(crate) struct BuiltInPack {
    pub pack: Pack,
    pub levels: Vec<BuiltIn>,
    /// The long errands, the samples and the showcase are not.
    pub in_campaign: bool,
}

static CHAPTERS: LazyLock<Vec<BuiltInPack>> = LazyLock::new(|| {
    let mut folders: Vec<_> = LEVELS.dirs().collect();
    folders.sort_by(|a, b| natural_order(a.path(), b.path()));
    folders.into_iter().filter_map(chapter).collect()
});

fn chapter(folder: &'static Dir) -> Option<BuiltInPack> {
    let text = folder.get_file(folder.path().join(pack::FILE))?.contents_utf8()?;
    let pack = Pack::read(text, pack::FILE, |_| Ok(())).ok()?;
    let is_level = |file: &&File| {
        file.path().extension() == Some("ron".as_ref()) && !file.path().ends_with(pack::FILE)
    };
    let mut files: Vec<_> = folder.files().filter(is_level).collect();
    files.sort_by(|a, b| natural_order(a.path(), b.path()));
    let places = pack.places(folder.path());
    files.sort_by_key(|file| places.get(file.path()).unwrap_or(&usize::MAX));
    let in_campaign = !["long-errands", "samples", "showcase"].contains(&unnumbered(folder.path()));
    Some(BuiltInPack { pack, levels: files.into_iter().map(BuiltIn).collect(), in_campaign })
}

pub(crate) fn chapters() -> impl Iterator<Item = &'static BuiltInPack> {
    CHAPTERS.iter()
}

pub(crate) fn all() -> impl Iterator<Item = BuiltIn> {
    chapters().flat_map(|chapter| chapter.levels.iter().copied())
}

#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn campaign() -> impl Iterator<Item = BuiltIn> {
    chapters()
        .filter(|chapter| chapter.in_campaign)
        .flat_map(|chapter| chapter.levels.iter().copied())
}

/// The whole campaign for one of its levels, and for any other, its chapter.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn playlist(level: BuiltIn) -> Vec<BuiltIn> {
    match chapters().find(|chapter| !chapter.in_campaign && chapter.levels.contains(&level)) {
        Some(chapter) => chapter.levels.clone(),
        None => campaign().collect(),
    }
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
