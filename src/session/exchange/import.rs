//! Adds files from elsewhere to My levels and to the progress. It replaces nothing.

use std::{
    collections::HashMap,
    path::{Component, Path, PathBuf},
};

use crate::{
    level::{Fault, Level, LevelError, pack, read_text},
    library::{
        file_stem, fit_for_window, folder::has_level_extension, folder_of, level_files, read_file,
    },
    platform::{create_numbered, storage, suffixes},
    progress::{Change, Progress},
    session::Saves,
};

pub(crate) struct Incoming {
    /// With the folders that it was in, if it came in an archive.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Imported {
    pub records: usize,
    pub levels: usize,
    /// The folders that packs went to.
    pub packs: Vec<PathBuf>,
    pub left_out: Vec<LevelError>,
}

impl Incoming {
    pub fn text(&self) -> Result<String, LevelError> {
        read_text(self.bytes.as_slice(), &self.origin())
    }

    pub fn progress(&self) -> Option<Progress> {
        Progress::from_ron(&self.text().ok()?)
    }

    pub fn origin(&self) -> String {
        self.name.display().to_string()
    }

    fn is_pack_file(&self) -> bool {
        self.name.ends_with(pack::FILE) && self.text().is_ok_and(|text| !pack::holds_a_level(&text))
    }

    fn level(&self, text: &str) -> Result<Level, LevelError> {
        let level = Level::from_text(text, &self.origin(), &Level::name_of_file(&self.name))?;
        fit_for_window(level, self.origin())
    }

    fn unwritable(&self, error: std::io::Error) -> LevelError {
        LevelError::whole(self.origin(), Fault::NotKept(error))
    }
}

pub(crate) fn import(files: &[Incoming], my_levels: Option<&Path>, saves: &mut Saves) -> Imported {
    let mut imported = Imported::default();
    let packs = my_levels.map(|folder| pack_places(files, folder)).unwrap_or_default();
    let mut kept = my_levels.map(loose_levels).unwrap_or_default();
    for file in files {
        if let Some(progress) = file.progress() {
            imported.records += import_progress(saves, progress);
            continue;
        }
        let added = match (packs.iter().find_map(|place| place.path_of(file)), my_levels) {
            (Some(path), _) => keep_in_pack(file, &path),
            (None, Some(folder)) => keep_loose(file, folder, &mut kept),
            (None, None) => Err(file.unwritable(std::io::ErrorKind::PermissionDenied.into())),
        };
        match added {
            Ok(is_new_level) => imported.levels += usize::from(is_new_level),
            Err(error) => imported.left_out.push(error),
        }
    }
    Imported { packs: packs.into_iter().map(|place| place.to).collect(), ..imported }
}

/// What makes two files copies of one level. A level with no name of its own has its file's.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    name: String,
    text: String,
}

/// How many copies there are of each level that is in no pack.
fn loose_levels(my_levels: &Path) -> HashMap<Likeness, usize> {
    let mut copies = HashMap::new();
    for file in level_files(my_levels).filter(|file| folder_of(file) == my_levels) {
        if let Ok(text) = read_file(&file)
            && let Ok(level) = Level::from_text(&text, "", &Level::name_of_file(&file))
        {
            *copies.entry(Likeness { name: level.name, text }).or_default() += 1;
        }
    }
    copies
}

/// A file that is here already stands for one that comes, and no more, so that twins stay twins.
fn keep_loose(
    file: &Incoming,
    folder: &Path,
    kept: &mut HashMap<Likeness, usize>,
) -> Result<bool, LevelError> {
    let text = file.text()?;
    let likeness = Likeness { name: file.level(&text)?.name, text };
    if let Some(copies @ 1..) = kept.get_mut(&likeness) {
        *copies -= 1;
        return Ok(false);
    }
    let extension = file.name.extension().filter(|_| has_level_extension(&file.name));
    let extension = extension.unwrap_or("ron".as_ref()).to_string_lossy();
    let stem = Level::name_of_file(&file.name);
    // The menu lists no hidden file.
    let stem = if stem.starts_with('.') || stem.is_empty() { file_stem(&stem) } else { stem };
    let created = create_numbered(folder, &stem, [(&extension, &likeness.text)]);
    created.map(|_| true).map_err(|error| file.unwritable(error))
}

fn keep_in_pack(file: &Incoming, path: &Path) -> Result<bool, LevelError> {
    let (text, is_level) = (file.text()?, !file.is_pack_file());
    if is_level {
        file.level(&text)?;
    }
    if storage::exists(path) {
        return Ok(false);
    }
    let created = storage::make_folder(folder_of(path)).and_then(|()| storage::create(path, text));
    created.map(|()| is_level).map_err(|error| file.unwritable(error))
}

/// Where a pack's folder goes in My levels.
struct PackPlace {
    from: PathBuf,
    to: PathBuf,
}

impl PackPlace {
    fn path_of(&self, file: &Incoming) -> Option<PathBuf> {
        let inside = file.name.strip_prefix(&self.from).ok()?;
        let stays_inside = inside.components().all(|part| matches!(part, Component::Normal(_)));
        stays_inside.then(|| self.to.join(inside))
    }
}

/// The innermost first. A pack that is here already is added to, if that replaces nothing.
fn pack_places(files: &[Incoming], my_levels: &Path) -> Vec<PackPlace> {
    let mut places: Vec<PackPlace> = Vec::new();
    for pack_file in files.iter().filter(|file| file.is_pack_file()) {
        let from = folder_of(&pack_file.name);
        let stem = file_stem(&from.file_name().unwrap_or("pack".as_ref()).to_string_lossy());
        let place =
            |suffix| PackPlace { from: from.into(), to: my_levels.join(format!("{stem}{suffix}")) };
        let clashes = |place: &PackPlace, file: &Incoming| {
            let taken = place.path_of(file).filter(|path| storage::exists(path));
            taken.is_some_and(|path| read_file(&path).ok() != file.text().ok())
        };
        let is_free = |place: &PackPlace| {
            places.iter().all(|other| other.to != place.to)
                && !files.iter().any(|file| clashes(place, file))
        };
        let free = suffixes().map(place).find(is_free);
        places.extend(free);
    }
    places.sort_by_key(|place| std::cmp::Reverse(place.from.components().count()));
    places
}

/// Adds the better records of another copy, and its attempts at boards that have none here.
/// Returns how many records that was.
fn import_progress(saves: &mut Saves, other: Progress) -> usize {
    let records = other.results_missing_from(&saves.progress);
    let count = records.iter().filter(|change| matches!(change, Change::Finished(..))).count();
    let mut attempts = other.attempts;
    attempts.extend(saves.progress.attempts.clone());
    let attempts = attempts.into_iter().map(|(board, moves)| Change::Attempt(board, moves));
    for change in records.into_iter().chain(attempts) {
        saves.change(change);
    }
    count
}
