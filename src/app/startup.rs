//! Bevy panics when it cannot open a window. This turns that into advice.

use std::panic::{self, AssertUnwindSafe};

use super::error::WindowError;

pub(super) fn explain_failure(open: impl FnOnce()) -> Result<(), WindowError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(open));
    panic::set_hook(usual_hook);
    outcome.map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        let mut words = message.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c));
        match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => WindowError::MissingLibrary(library.to_owned()),
            None if message.contains("Unable to find a GPU") => WindowError::NoAdapter,
            None if message.contains("event loop") => WindowError::NoDisplay,
            None => WindowError::Other(message.to_owned()),
        }
    })
}
