//! Why the window could not do what was asked.

use std::path::PathBuf;

#[derive(Debug)]
pub(crate) enum WindowError {
    NoDisplay,
    NoAdapter,
    MissingLibrary(String),
    Other(String),
    Render(String),
    NotPng(PathBuf),
    Screenshot(PathBuf, String),
    ClosedEarly,
}

impl WindowError {
    pub(crate) fn of_panic(message: String) -> Self {
        let mut words = message.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c));
        match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => Self::MissingLibrary(library.to_owned()),
            None if message.contains("Unable to find a GPU") => Self::NoAdapter,
            None if message.contains("event loop") => Self::NoDisplay,
            None => Self::Other(message),
        }
    }
}
