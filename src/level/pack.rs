//! `pack.ron`, which makes a folder of levels a pack.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
    path::{Component, Path, PathBuf},
};

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    Fault, LevelError, Report,
    limits::MAX_ENTRIES,
    model::Level,
    ron::{
        fields::{self, AUTHOR, DESCRIPTION, NAME, parse, place},
        tokens::code,
    },
};
use crate::words::cropped;

pub(crate) const FILE: &str = "pack.ron";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pack {
    pub name: String,
    pub author: String,
    pub description: String,
    /// The levels that come first, as paths from the pack's folder.
    pub levels: Vec<PathBuf>,
}

/// Why an entry of `levels` leads to no level of the pack.
pub(crate) enum BadEntry {
    Missing,
    Outside,
}

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFields<'a> {
    #[serde(borrow)]
    name: Option<&'a RawValue>,
    author: Option<&'a RawValue>,
    description: Option<&'a RawValue>,
    levels: Option<&'a RawValue>,
}

impl Pack {
    /// `find` says whether an entry leads to a level.
    pub fn read(
        text: &str,
        origin: &str,
        find: impl Fn(&Path) -> Result<(), BadEntry>,
    ) -> Result<Self, LevelError> {
        fields::read(text, origin, |mended, report| read_fields(mended, find, report)).map_err(
            |mut error| {
                // The advice that goes with a level's faults would mislead.
                for problem in &mut error.problems {
                    match &problem.fault {
                        Fault::Syntax(cause) => problem.fault = Fault::PackSyntax(cause.clone()),
                        Fault::SideTooLong => problem.fault = Fault::TooManyEntries,
                        _ => {}
                    }
                }
                error
            },
        )
    }

    /// Where `levels` puts each file that it lists, for a pack in `folder`.
    pub fn places(&self, folder: &Path) -> HashMap<PathBuf, usize> {
        self.levels.iter().map(|entry| folder.join(entry)).zip(0..).collect()
    }
}

/// Whether a `pack.ron` holds a level, even a broken one, and so stays a level.
pub(crate) fn holds_a_level(text: &str) -> bool {
    match code(text).next() {
        Some("Pack") => false,
        Some("Level") => true,
        _ => code(text).any(|token| token == "rows") || Level::from_text(text, "", "").is_ok(),
    }
}

/// By name, with numbers by their value: `6-` comes before `10-`.
pub(crate) fn natural_order(a: &Path, b: &Path) -> Ordering {
    let Some((a, b)) = a.iter().zip(b).find(|(a, b)| a != b) else {
        return a.cmp(b);
    };
    alphanumeric_sort::compare_os_str(a, b)
}

fn read_fields(
    text: &str,
    find: impl Fn(&Path) -> Result<(), BadEntry>,
    report: &mut Report,
) -> Option<Pack> {
    let fields: PackFields = parse(text, report)?;
    let name = NAME.read_text(fields.name, report);
    if fields.name.is_none() || name.as_ref().is_some_and(|name| name.trim().is_empty()) {
        let start = code(text).next().unwrap_or(text);
        report.add(Fault::NamelessPack, fields.name.map_or(start, place));
    }
    let author = AUTHOR.read_text(fields.author, report).unwrap_or_default();
    let description = DESCRIPTION.read_text(fields.description, report).unwrap_or_default();
    let levels = match fields.levels {
        Some(list) => read_entries(list, find, report)?,
        None => Vec::new(),
    };
    Some(Pack { name: name?, author, description, levels })
}

fn read_entries(
    list: &RawValue,
    find: impl Fn(&Path) -> Result<(), BadEntry>,
    report: &mut Report,
) -> Option<Vec<PathBuf>> {
    let Ok(entries) = list.into_rust::<Vec<&RawValue>>() else {
        return report.fail(Fault::NotAnEntry, place(list));
    };
    if let Some(extra) = entries.get(MAX_ENTRIES) {
        return report.fail(Fault::TooManyEntries, place(extra));
    }
    let (mut levels, mut seen) = (Vec::new(), HashSet::new());
    for raw in entries {
        let Ok(entry) = raw.into_rust::<String>() else {
            report.add(Fault::NotAnEntry, place(raw));
            continue;
        };
        let shown = cropped(&entry, 60);
        let found = path_inside(&entry).and_then(|path| find(&path).map(|()| path));
        match found {
            Ok(path) if !seen.insert(path.clone()) => {
                report.add(Fault::EntryTwice(shown), place(raw))
            }
            Ok(path) => levels.push(path),
            Err(BadEntry::Missing) => report.add(Fault::EntryMissing(shown), place(raw)),
            Err(BadEntry::Outside) => report.add(Fault::EntryOutside(shown), place(raw)),
        }
    }
    Some(levels)
}

/// Reads an entry the same way on every system, whichever its author's was.
fn path_inside(entry: &str) -> Result<PathBuf, BadEntry> {
    let has_drive = entry.chars().nth(1) == Some(':');
    let mut path = PathBuf::new();
    for part in Path::new(&entry.replace('\\', "/")).components() {
        match part {
            Component::Normal(name) if !has_drive => path.push(name),
            Component::CurDir => {}
            _ => return Err(BadEntry::Outside),
        }
    }
    Ok(path)
}
