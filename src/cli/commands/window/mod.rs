//! The commands that open the window: none, `watch`, `play` and `edit`.

#[cfg(feature = "window")]
mod launch;
mod request;

#[cfg(feature = "window")]
pub(crate) use launch::run;
pub(crate) use request::{WatchOptions, WindowRequest};

#[cfg(not(feature = "window"))]
pub(crate) fn run(_: WindowRequest) -> Result<super::outcome::Outcome, super::outcome::Error> {
    Err(super::outcome::Error::NoWindow)
}
