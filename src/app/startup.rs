//! Bevy panics when it cannot open a window. This turns that into advice.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

const WITHOUT_WINDOW: &str = "  = note: `baby-shark solve LEVEL` needs no window";

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "there is no display to open a window on\n  = help: run it in a desktop session (check DISPLAY or WAYLAND_DISPLAY), or under `xvfb-run`\n{WITHOUT_WINDOW}"
    )]
    NoDisplay,
    #[error(
        "no graphics adapter was found\n  = help: install a Vulkan driver; on Debian, `mesa-vulkan-drivers` includes one that needs no GPU\n{WITHOUT_WINDOW}"
    )]
    NoAdapter,
    #[error(
        "a system library is missing: {0}\n  = help: on Debian, install `libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`\n{WITHOUT_WINDOW}"
    )]
    MissingLibrary(String),
    #[error("the window could not be opened: {0}\n{WITHOUT_WINDOW}")]
    Other(String),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Screenshot(PathBuf, String),
    #[error("the window was closed before the screenshot was taken")]
    ClosedEarly,
}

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
