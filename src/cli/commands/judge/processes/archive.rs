//! The boards that failed before: saved for the user, and tried again on every run.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    judge::Case,
    level::{Level, write},
    library::{level_files, read_file},
    platform::{create_numbered, storage},
};

const MOST_RETRIED: usize = 30;
/// In bytes, leaving room for a number and an extension.
const LONGEST_STEM: usize = 200;

pub(crate) struct Saved {
    pub input: PathBuf,
    pub level: PathBuf,
}

fn folder() -> Option<PathBuf> {
    storage::data_folder().map(|folder| folder.join("failures"))
}

fn inputs(folder: &Path) -> impl Iterator<Item = PathBuf> {
    level_files(folder).filter(|path| path.extension().is_some_and(|extension| extension == "in"))
}

/// The newest first.
pub(crate) fn failed_before() -> Vec<Case> {
    let mut paths: Vec<_> = folder().iter().flat_map(|folder| inputs(folder)).collect();
    paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
    paths
        .iter()
        .rev()
        .filter_map(|path| Case::new(Level::load(path).ok()?))
        .take(MOST_RETRIED)
        .collect()
}

/// Saves in the data folder, or failing that in the present one, under the name of the `solution`. A
/// board that is there under that name already is not saved twice.
pub(crate) fn save(case: &Case, solution: Option<&Path>) -> io::Result<Saved> {
    let level = Level {
        name: Level::COUNTEREXAMPLE.to_owned(),
        description: String::new(),
        expected_seconds: Some(case.expected()),
        ..case.level().clone()
    };
    let ron = write::ron(&level);
    let stem = solution.and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
    // A name that starts with a dot would be hidden.
    let stem = Some(stem.trim_start_matches('.')).filter(|stem| !stem.is_empty());
    let stem = stem.unwrap_or("counterexample");
    let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
    let create = |folder: &Path| {
        create_numbered(folder, stem, [("in", case.input()), ("ron", &ron)])
            .map(|[input, level]| Saved { input, level })
    };
    let Some(folder) = folder() else {
        return create(Path::new("."));
    };
    let is_here = |saved: &Saved| {
        let name = saved.input.file_stem().unwrap_or_default().to_string_lossy();
        let suffix = name.strip_prefix(stem).map(|rest| rest.trim_start_matches('-'));
        suffix.is_some_and(|number| number.chars().all(|c| c.is_ascii_digit()))
            && read_file(&saved.input).is_ok_and(|found| found == case.input())
            && Level::load(&saved.level).is_ok_and(|found| found == level)
    };
    let mut earlier =
        inputs(&folder).map(|input| Saved { level: input.with_extension("ron"), input });
    match earlier.find(is_here) {
        Some(saved) => Ok(saved),
        None => create(&folder).or_else(|_| create(Path::new("."))),
    }
}
