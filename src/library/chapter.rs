//! Levels that belong together: a pack, or a folder's loose files.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    folder::{FolderEntry, Skip, arranged},
    pack_file::{folder_of, is_pack_file, read_pack},
    source::Source,
};
use crate::{
    level::{
        LevelError, SharedPack, built_in,
        pack::{self, Pack},
    },
    platform::storage,
};

/// Keeps the window quick if it is pointed at a whole disk.
pub(crate) const MOST_FILES: usize = 10_000;

#[derive(Default)]
pub(crate) struct Chapter {
    /// `None` for loose files.
    pub pack: Option<Result<Pack, LevelError>>,
    pub levels: Vec<Source>,
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub in_campaign: bool,
    /// Where its levels are, unless they are built in.
    pub folder: Option<PathBuf>,
    /// The files in the folder that only look like levels.
    pub skipped: Vec<(PathBuf, Skip)>,
    /// Whether the listing stopped at [`MOST_FILES`].
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub is_cut_short: bool,
}

#[cfg_attr(not(feature = "window"), allow(dead_code))]
impl Chapter {
    pub fn built_in() -> impl Iterator<Item = Self> {
        built_in::chapters().map(|chapter| Self {
            pack: Some(Ok(chapter.pack.clone())),
            levels: chapter.levels.iter().copied().map(Source::BuiltIn).collect(),
            in_campaign: chapter.in_campaign,
            ..Self::default()
        })
    }

    /// The folder itself, and then each pack inside it. A level is in the innermost that holds it.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        Self::down_to(folder, usize::MAX, MOST_FILES)
    }

    fn down_to(folder: &Path, depth: usize, most: usize) -> Vec<Self> {
        let mut chapters = vec![Self { folder: Some(folder.to_owned()), ..Self::default() }];
        let mut entries = arranged(storage::files_under(folder, depth), most.saturating_add(1));
        let is_cut_short = entries.len() > most;
        entries.truncate(most);
        for entry in entries {
            match entry {
                FolderEntry::Pack(file) if folder_of(&file) == folder => {
                    chapters[0].pack = Some(read_pack(&file));
                }
                FolderEntry::Pack(file) => chapters.push(Self {
                    pack: Some(read_pack(&file)),
                    folder: Some(folder_of(&file).to_owned()),
                    ..Self::default()
                }),
                FolderEntry::Level(file) => {
                    holder(&mut chapters, &file).levels.push(Source::File(file))
                }
                FolderEntry::Skipped(file, why) => {
                    holder(&mut chapters, &file).skipped.push((file, why))
                }
                FolderEntry::Unreadable(_) => {}
            }
        }
        chapters.into_iter().map(|chapter| Self { is_cut_short, ..chapter }).collect()
    }

    pub fn of_shared(shared: &SharedPack) -> Self {
        let levels =
            shared.levels.iter().map(|level| Source::Memory(level.clone(), Arc::default()));
        Self { pack: Some(Ok(shared.pack.clone())), levels: levels.collect(), ..Self::default() }
    }

    /// With every level in it. Loose files are named after their folder.
    pub fn to_shared(&self) -> Result<SharedPack, LevelError> {
        let folder = storage::full_path(self.folder.clone().unwrap_or_default());
        let origin = folder.display().to_string();
        let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into_owned();
        let pack = match &self.pack {
            Some(Ok(pack)) => pack.clone(),
            // An error cannot be copied, so it is met again.
            Some(Err(_)) => read_pack(&folder.join(pack::FILE))?,
            None => Pack { name, ..Pack::default() },
        };
        SharedPack::new(&pack, self.levels.iter().map(Source::load), &origin)
    }

    /// `None` for loose files, or if `pack.ron` is broken.
    pub fn sound_pack(&self) -> Option<&Pack> {
        self.pack.as_ref()?.as_ref().ok()
    }
}

fn holder<'a>(chapters: &'a mut [Chapter], file: &Path) -> &'a mut Chapter {
    let holds = |chapter: &Chapter| chapter.folder.as_ref().is_some_and(|at| file.starts_with(at));
    &mut chapters[chapters.iter().rposition(holds).unwrap_or(0)]
}

/// The folder of the innermost pack that holds a file.
pub(crate) fn pack_around(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| is_pack_file(&folder.join(pack::FILE)))
}

/// The levels of a file's pack, or else those in its own folder, among the first `most` files.
pub(crate) fn levels_beside(file: &Path, most: usize) -> Vec<Source> {
    let (folder, depth) =
        pack_around(file).map_or((folder_of(file), 1), |folder| (folder, usize::MAX));
    if !folder.as_os_str().is_empty() {
        return Chapter::down_to(folder, depth, most).swap_remove(0).levels;
    }
    // `a.ron` must come back as that, and not as `./a.ron`.
    let bare = |source| match source {
        Source::File(path) => Source::File(path.components().skip(1).collect()),
        other => other,
    };
    Chapter::down_to(Path::new("."), depth, most)
        .swap_remove(0)
        .levels
        .into_iter()
        .map(bare)
        .collect()
}
