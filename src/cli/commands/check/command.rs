//! Finds the levels and the packs that are to be checked.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{
    one_level::check_level,
    summary::{Checked, CheckedPack, Skipped, Summary, Warning},
};
use crate::{
    cli::{Error, Out, Outcome, print_json, shared_pack, source, with_bar},
    level::{Fault, LevelError},
    library::{
        Chapter, Source,
        folder::{FolderEntry, entries},
        folder_of, is_pack_file, levels_beside,
        pack_file::check_pack,
    },
    text::tr,
};

#[derive(clap::Args)]
pub(crate) struct CheckOptions {
    #[arg(required = true, value_name = "PATH", help = tr!("help-check-paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, help = tr!("help-check-update"))]
    update: bool,
    #[arg(long, help = tr!("help-check-json"))]
    json: bool,
}

pub(crate) fn run(options: CheckOptions, out: &mut Out) -> Result<Outcome, Error> {
    let mut summary = Summary::default();
    let sources: Vec<_> =
        options.paths.iter().flat_map(|path| sources(path, &mut summary)).collect();
    with_bar(
        || tr!("waiting-check"),
        |bar| {
            bar.set_length(sources.len() as u64);
            for source in bar.wrap_iter(sources.into_iter()) {
                let checked = source.and_then(|source| check_level(&source, options.update));
                summary.add(checked.unwrap_or_else(Checked::invalid));
            }
        },
    );
    if options.json {
        print_json(out, &summary)?;
    } else {
        summary.print(out)?;
    }
    Ok(if summary.failed == 0 { Outcome::Success } else { Outcome::FailedCheck })
}

/// What is no level goes straight into the summary, unless it is an error.
fn sources(path: &Path, summary: &mut Summary) -> Vec<Result<Source, LevelError>> {
    if is_pack_file(path) {
        return pack(path, summary).err().into_iter().map(Err).collect();
    }
    if !path.is_dir() {
        return shared(path, summary).unwrap_or_else(|| vec![source(path)]);
    }
    let mut found = Vec::new();
    for entry in entries(path) {
        match entry {
            FolderEntry::Level(file) => {
                found.extend(shared(&file, summary).unwrap_or_else(|| vec![Ok(Source::File(file))]))
            }
            FolderEntry::Pack(file) => found.extend(pack(&file, summary).err().map(Err)),
            FolderEntry::Unreadable(error) => found.push(Err(error)),
            FolderEntry::Skipped(file, reason) => {
                summary.skipped.push(Skipped { path: file.display().to_string(), reason });
            }
        }
    }
    // A check that silently passes on the wrong folder would be trusted.
    if found.is_empty() {
        vec![Err(LevelError::whole(path.display(), Fault::NoLevels))]
    } else {
        found
    }
}

/// The levels of a pack's code, if that is what the argument is or holds.
fn shared(argument: &Path, summary: &mut Summary) -> Option<Vec<Result<Source, LevelError>>> {
    let pack = match shared_pack(argument)? {
        Ok(pack) => pack,
        Err(error) => return Some(vec![Err(error)]),
    };
    let path = if argument.exists() { argument.display().to_string() } else { "<code>".to_owned() };
    let (name, levels) = (pack.pack.name.clone(), pack.levels.len());
    summary.packs.push(CheckedPack { path, name, levels, warnings: Vec::new() });
    Some(Chapter::of_shared(&pack).levels.into_iter().map(Ok).collect())
}

fn pack(file: &Path, summary: &mut Summary) -> Result<(), LevelError> {
    let sources = levels_beside(file, usize::MAX);
    let levels: Vec<_> = sources.iter().filter_map(Source::path).collect();
    let present: HashSet<_> = levels.iter().copied().collect();
    let pack = check_pack(file, |entry| present.contains(entry))?;
    let listed = pack.places(folder_of(file));
    let unlisted =
        levels.iter().filter(|&&level| !listed.is_empty() && !listed.contains_key(level));
    let mut warnings: Vec<_> = unlisted.map(|level| Warning::Unlisted(level.into())).collect();
    if levels.is_empty() {
        warnings.push(Warning::EmptyPack);
    }
    let path = file.display().to_string();
    summary.packs.push(CheckedPack { path, name: pack.name, levels: levels.len(), warnings });
    Ok(())
}
