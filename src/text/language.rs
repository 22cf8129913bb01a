//! The languages, and which one people are reading now.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// From a code or a whole locale, such as `ko-KR` or `ko_KR.UTF-8`.
    #[allow(dead_code, reason = "only the command line meets it")]
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    }

    /// The one that `tr!` writes in.
    pub fn current() -> Self {
        current::get()
    }

    pub fn make_current(self) {
        current::set(self);
    }

    /// Writes something in this language, whichever is being read.
    pub fn during<T>(self, write: impl FnOnce() -> T) -> T {
        let before = Self::current();
        self.make_current();
        let written = write();
        before.make_current();
        written
    }
}

#[cfg(not(test))]
mod current {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::Language;

    static PLACE: AtomicUsize = AtomicUsize::new(0);

    pub fn get() -> Language {
        Language::ALL[PLACE.load(Ordering::Relaxed)]
    }

    pub fn set(language: Language) {
        PLACE.store(language as usize, Ordering::Relaxed);
    }
}

/// Tests run side by side, so each thread has its own.
#[cfg(test)]
mod current {
    use std::cell::Cell;

    use super::Language;

    thread_local!(static LANGUAGE: Cell<Language> = Cell::default());

    pub fn get() -> Language {
        LANGUAGE.get()
    }

    pub fn set(language: Language) {
        LANGUAGE.set(language);
    }
}
