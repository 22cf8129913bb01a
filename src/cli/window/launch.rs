//! Turns a request into what the window opens with.

use std::{path::Path, sync::Arc};

use super::{Request, WatchOptions};
use crate::{
    LevelError,
    app::{self, Arrival, Draft, Launch, Screen, Session},
    cli::{Error, Outcome, source, tell},
    level::{Fault, Source, built_in, level_files},
};

pub(in crate::cli) fn run(request: Request) -> Result<Outcome, Error> {
    let launch = match request {
        Request::Menu => menu(),
        Request::Play(level) => open(&level, Screen::Play, true)?,
        Request::Watch(WatchOptions { level, at, screenshot, mistake }) => {
            let mut launch = open(&level, Screen::Watch, screenshot.is_none())?;
            launch.session.mistake = mistake;
            // A mistake stops the hunt by itself, at the moment worth seeing.
            let at = at
                .map(|at| at.as_secs())
                .or((screenshot.is_some() && mistake.is_none()).then_some(0));
            launch.session.arrival = at.map_or(Arrival::FromStart, Arrival::PausedAt);
            Launch { screenshot, ..launch }
        }
        Request::Edit(file) => {
            let draft = match file.as_deref().map(source) {
                Some(Ok(source)) => Draft::open(&source)?,
                Some(Err(error)) if !matches!(error.problems[0].fault, Fault::NotFound { .. }) => {
                    return Err(error.into());
                }
                _ => Draft::blank(file),
            };
            Launch { screen: Screen::Edit, draft: Some(draft), ..menu() }
        }
    };
    app::run(launch)?;
    Ok(Outcome::Success)
}

fn menu() -> Launch {
    let nothing = Source::Memory(Arc::new(crate::Level::lone_shark("")));
    Launch {
        screen: Screen::Menu,
        session: Session::open(nothing, Vec::new()),
        folder: None,
        draft: None,
        screenshot: None,
    }
}

/// With someone `attending`, a folder opens as a menu, and a broken file opens so that they can fix it.
fn open(argument: &Path, screen: Screen, attending: bool) -> Result<Launch, Error> {
    let source = if argument.is_dir() {
        let first = level_files(argument)
            .find_map(Result::ok)
            .ok_or_else(|| LevelError::whole(argument.display(), Fault::NoLevels))?;
        if attending {
            return Ok(Launch { folder: Some(argument.to_owned()), ..menu() });
        }
        Source::File(first)
    } else {
        match source(argument)? {
            // A pipe can be read only once.
            pipe @ Source::File(_) if !argument.is_file() => Source::Memory(Arc::new(pipe.load()?)),
            other => other,
        }
    };
    let playlist = if matches!(source, Source::BuiltIn(_)) {
        built_in::all().map(Source::BuiltIn).collect()
    } else {
        Vec::new()
    };
    let mut session = Session::open(source, playlist);
    let unfixable = |error: &mut LevelError| {
        matches!(
            error.problems[0].fault,
            Fault::TooLargeForWindow(_) | Fault::TooManyBytes | Fault::Unreadable(_)
        )
    };
    if let Some(error) = session.error.take_if(|error| !attending || unfixable(error)) {
        return Err(error.into());
    }
    session.error.iter().for_each(tell);
    Ok(Launch { screen, session, ..menu() })
}
