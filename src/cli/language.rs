//! Which language a command speaks.
//!
//! `--lang` or `BABY_SHARK_LANG` decides. Otherwise a terminal gets the user's own language, and
//! anything else gets English, since a script may be reading.

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
    sync::OnceLock,
};

use crate::{platform::storage, text::Language};

pub(super) const VARIABLE: &str = "BABY_SHARK_LANG";

static ASKED: OnceLock<Language> = OnceLock::new();

/// Takes a sound `--lang` out of the arguments. The help is written before clap has read any.
pub(super) fn take_choice(arguments: &mut Vec<OsString>) {
    let (mut asked, mut place) = (None, 1);
    while let Some(argument) = arguments.get(place).filter(|argument| *argument != "--") {
        let (value, length) = match argument.to_str() {
            Some("--lang") => (arguments.get(place + 1).and_then(|value| value.to_str()), 2),
            other => (other.and_then(|argument| argument.strip_prefix("--lang=")), 1),
        };
        match value.and_then(Language::of_locale) {
            Some(language) => {
                asked = Some(language);
                arguments.drain(place..place + length);
            }
            None => place += 1,
        }
    }
    if let Some(language) = asked.or_else(|| Language::of_locale(&env::var(VARIABLE).ok()?)) {
        _ = ASKED.set(language);
    }
    for_stream(&io::stdout()).make_current();
}

/// What the variable holds, if that is no language.
pub(super) fn unknown_in_variable() -> Option<String> {
    env::var(VARIABLE)
        .ok()
        .filter(|value| !value.is_empty() && Language::of_locale(value).is_none())
}

pub(super) fn for_stream(stream: &impl IsTerminal) -> Language {
    if ASKED.get().is_some() || stream.is_terminal() { for_a_person() } else { Language::English }
}

pub(super) fn for_a_person() -> Language {
    let remembered = || Language::remembered(&storage::data_folder()?);
    let systems = || Language::of_locale(&sys_locale::get_locale()?);
    ASKED.get().copied().or_else(remembered).or_else(systems).unwrap_or_default()
}

/// Writes what is going to standard error in that stream's language.
pub(super) fn for_errors<T>(write: impl FnOnce() -> T) -> T {
    for_stream(&io::stderr()).during(write)
}
