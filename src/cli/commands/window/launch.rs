//! Turns a request into the place that the window opens on.

use std::path::{Path, PathBuf};

use super::{
    desktop::{self, Launch},
    request::{WatchOptions, WindowRequest},
};
use crate::{
    cli::{Error, Outcome, language::for_a_person, shared_pack, source, tell},
    level::{Fault, LevelError},
    library::{Chapter, Source, is_pack_file, level_files},
    platform::storage,
    session::{Arrival, Place, Screen},
    text::{Catalogue, level_errors},
};

pub(crate) fn run(request: WindowRequest) -> Result<Outcome, Error> {
    let (mut screenshot, language) = (None, for_a_person());
    language.make_current();
    let place = match request {
        WindowRequest::Menu => Place::default(),
        WindowRequest::Play { level } => place_of(Screen::Play, &level)?,
        WindowRequest::Watch(options) => {
            screenshot.clone_from(&options.screenshot);
            place_to_watch(options)?
        }
        WindowRequest::Edit { file: None } => Place::new(Screen::Edit, None),
        WindowRequest::Edit { file: Some(file) } => match lasting_source(&file) {
            Err(error) if matches!(error.first_fault(), Some(Fault::NotFound { .. })) => {
                Place::of(Screen::Edit, Source::File(file))
            }
            source => Place::of(Screen::Edit, mendable(source?)?),
        },
    };
    // A screenshot looks the same whoever takes it, and leaves no trace.
    let data_folder = if screenshot.is_some() { None } else { storage::data_folder() };
    desktop::run(Launch { place, data_folder, screenshot, language }).map_err(Error::Window)?;
    Ok(Outcome::Success)
}

fn place_of(screen: Screen, argument: &Path) -> Result<Place, LevelError> {
    if let Some(pack) = shared_pack(argument) {
        return Ok(Place::shared(pack?));
    } else if argument.is_dir() {
        first_level_in(argument)?;
    } else if !is_pack_file(argument) {
        return Ok(Place::of(screen, mendable(lasting_source(argument)?)?));
    }
    Ok(Place::of_path(screen, argument.to_owned()))
}

fn first_level_in(folder: &Path) -> Result<PathBuf, LevelError> {
    let first = level_files(folder).next();
    first.ok_or_else(|| LevelError::whole(folder.display(), Fault::NoLevels))
}

fn place_to_watch(
    WatchOptions { level, at, screenshot, mistake, meals }: WatchOptions,
) -> Result<Place, LevelError> {
    let place = if screenshot.is_some() {
        let source = if let Some(pack) = shared_pack(&level) {
            Chapter::of_shared(&pack?).levels.swap_remove(0)
        } else if level.is_dir() {
            Source::File(first_level_in(&level)?)
        } else {
            lasting_source(&level)?
        };
        source.load_for_window()?;
        Place::of(Screen::Watch, source)
    } else {
        place_of(Screen::Watch, &level)?
    };
    let arrival = match at {
        Some(at) => Arrival::PausedAt(at.as_secs()),
        // A second shark stops the hunt by itself, at the moment worth seeing.
        None if screenshot.is_some() && mistake.is_none() && meals.is_none() => {
            Arrival::PausedAt(0)
        }
        None => Arrival::FromStart,
    };
    Ok(Place { arrival, mistake, meals, ..place })
}

/// With someone there to fix it, a broken file opens and waits for that.
fn mendable(source: Source) -> Result<Source, LevelError> {
    match source.load_for_window() {
        Err(error) if !error.can_be_mended() => return Err(error),
        Err(error) => tell(|| level_errors::report(Catalogue::current(), &error)),
        Ok(_) => {}
    }
    Ok(source)
}

/// A pipe can be read only once, so it is read now.
fn lasting_source(argument: &Path) -> Result<Source, LevelError> {
    match source(argument)? {
        pipe @ Source::File(_) if !argument.is_file() => {
            let (level, text) = pipe.load_with_text()?;
            Ok(Source::Memory(level.into(), text.into()))
        }
        other => Ok(other),
    }
}
