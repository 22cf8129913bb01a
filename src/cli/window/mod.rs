//! The commands that open the window: none, `watch`, `play` and `edit`.

#[cfg(feature = "window")]
mod launch;
mod request;

#[cfg(feature = "window")]
pub(super) use launch::run;
pub(super) use request::{Request, WatchOptions};

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Request) -> Result<super::outcome::Outcome, super::outcome::Error> {
    Err(super::outcome::Error::NoWindow)
}
