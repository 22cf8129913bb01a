//! Turns a request into what the window opens with.

use std::path::{Path, PathBuf};

use super::request::{WatchOptions, WindowRequest};
use crate::{
    app::{self, Launch},
    cli::{
        language::for_a_person,
        outcome::{Error, Outcome},
        output::tell,
        values::source,
    },
    level::{Fault, LevelError},
    library::{Source, folder_of, is_pack_file, level_files},
    platform::storage,
    session::{Arrival, Disk, Draft, OpenLevel, Start},
    text::{Catalogue, level_errors},
};

pub(crate) fn run(request: WindowRequest) -> Result<Outcome, Error> {
    let (mut screenshot, language) = (None, for_a_person());
    // A draft is named as it is opened.
    language.make_current();
    let start = match request {
        WindowRequest::Menu => Start::Menu,
        WindowRequest::Play(file)
        | WindowRequest::Watch(WatchOptions { level: file, screenshot: None, .. })
            if is_pack_file(&file) =>
        {
            Start::Folder(folder_of(&storage::full_path(file)).to_owned())
        }
        WindowRequest::Play(level) if has_levels(&level)? => Start::Folder(level),
        WindowRequest::Play(level) => Start::Play(open_attended(&level)?),
        WindowRequest::Watch(options)
            if options.screenshot.is_none() && has_levels(&options.level)? =>
        {
            Start::Folder(options.level)
        }
        WindowRequest::Watch(options) => {
            screenshot.clone_from(&options.screenshot);
            Start::Watch(open_to_watch(options)?)
        }
        WindowRequest::Edit(file) => Start::Edit(Box::new(draft(file)?)),
    };
    // A screenshot looks the same whoever takes it, and leaves no trace.
    let data_folder = if screenshot.is_some() { None } else { storage::data_folder() };
    app::run(Launch { start, data_folder, screenshot, language }).map_err(Error::Window)?;
    Ok(Outcome::Success)
}

/// Whether an argument is a folder. One with no levels is an error.
fn has_levels(argument: &Path) -> Result<bool, LevelError> {
    if argument.is_dir() {
        first_level_in(argument)?;
    }
    Ok(argument.is_dir())
}

fn first_level_in(folder: &Path) -> Result<PathBuf, LevelError> {
    let first = level_files(folder).next();
    first.ok_or_else(|| LevelError::whole(folder.display(), Fault::NoLevels))
}

fn open_to_watch(options: WatchOptions) -> Result<OpenLevel, LevelError> {
    let WatchOptions { level, at, screenshot, mistake } = options;
    let mut open = if screenshot.is_some() { open(&level)? } else { open_attended(&level)? };
    if screenshot.is_some()
        && let Some(error) = open.error.take()
    {
        return Err(error);
    }
    open.arrival = match at {
        Some(at) => Arrival::PausedAt(at.as_secs()),
        // A mistake stops the hunt by itself, at the moment worth seeing.
        None if screenshot.is_some() && mistake.is_none() => Arrival::PausedAt(0),
        None => Arrival::FromStart,
    };
    open.mistake = mistake;
    Ok(open)
}

/// With someone there to fix it, a broken file opens and waits for that.
fn open_attended(argument: &Path) -> Result<OpenLevel, LevelError> {
    let mut open = open(argument)?;
    if let Some(error) = open.error.take_if(|error| !error.can_be_mended()) {
        return Err(error);
    }
    if let Some(error) = &open.error {
        tell(|| level_errors::report(Catalogue::current(), error));
    }
    Ok(open)
}

fn open(argument: &Path) -> Result<OpenLevel, LevelError> {
    if argument.is_dir() {
        return Ok(OpenLevel::new(Source::File(first_level_in(argument)?)));
    }
    Ok(OpenLevel::new(lasting_source(argument)?))
}

/// A pipe can be read only once, so it is read now.
fn lasting_source(argument: &Path) -> Result<Source, LevelError> {
    Ok(match source(argument)? {
        pipe @ Source::File(_) if !argument.is_file() => pipe.load()?.into(),
        other => other,
    })
}

fn draft(file: Option<PathBuf>) -> Result<Draft, LevelError> {
    let Some(path) = file else {
        return Ok(Draft::blank(None));
    };
    match lasting_source(&path) {
        Ok(source) => Draft::open(&source).inspect(|draft| {
            if let Disk::Broken(error) = &draft.disk {
                tell(|| level_errors::report(Catalogue::current(), error));
            }
        }),
        Err(error) if matches!(error.first_fault(), Some(Fault::NotFound { .. })) => {
            Ok(Draft::blank(Some(path)))
        }
        Err(error) => Err(error),
    }
}
