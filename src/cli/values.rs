//! The arguments that several commands take: a LEVEL, and SECONDS.

use std::{
    io::{self, IsTerminal},
    path::Path,
    time::Duration,
};

use super::output::tell;
use crate::{
    level::{
        Fault, Level, LevelError, SharedPack,
        built_in::{self, BuiltIn},
        link, read_text,
    },
    library::{Source, shared_pack_in},
    text::tr,
    words::similar,
};

/// Understands a LEVEL argument: `-`, a file, or else a code, a link or a built-in level's name.
pub(super) fn source(argument: &Path) -> Result<Source, LevelError> {
    if argument == Path::new("-") {
        return read_standard_input();
    }
    let name = argument.to_string_lossy();
    if !argument.exists()
        && let Some(level) = link::linked_level(&name, "<code>")
    {
        return Ok(level?.into());
    }
    let missing = matches!(argument.try_exists(), Ok(false));
    match built_in::find(&name) {
        Some(level) if missing || argument.is_dir() => Ok(Source::BuiltIn(level)),
        None if missing => {
            let similar = similar(&name, built_in::all().map(BuiltIn::name));
            Err(LevelError::whole(name, Fault::NotFound { similar }))
        }
        _ => Ok(Source::File(argument.to_owned())),
    }
}

/// A pack's code or link, given as an argument or as all that a file holds.
pub(super) fn shared_pack(argument: &Path) -> Option<Result<SharedPack, LevelError>> {
    if argument.exists() {
        shared_pack_in(argument)
    } else {
        SharedPack::in_text(argument.to_str()?, "<code>")
    }
}

pub(super) fn load(argument: &Path) -> Result<Level, LevelError> {
    source(argument)?.load()
}

fn read_standard_input() -> Result<Source, LevelError> {
    const ORIGIN: &str = "<stdin>";
    if io::stdin().is_terminal() {
        tell(|| tr!("type-a-board"));
    }
    let text = read_text(io::stdin().lock(), ORIGIN)?;
    Ok(Source::Memory(Level::from_text(&text, ORIGIN, Level::UNTITLED)?.into(), text.into()))
}

pub(super) fn parse_seconds(text: &str) -> Result<Duration, String> {
    const A_YEAR: f64 = 365.0 * 24.0 * 3600.0;
    match text.parse() {
        Ok(seconds) if (0.0..=A_YEAR).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(tr!("bad-seconds")),
    }
}
