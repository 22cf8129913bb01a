//! The commands that open the window: none, `watch`, `play` and `edit`.

#[cfg(feature = "window")]
pub(crate) mod desktop;
#[cfg(feature = "window")]
mod launch;
mod request;

#[cfg(feature = "window")]
pub(crate) use launch::run;
pub(crate) use request::WindowRequest;

#[cfg(not(feature = "window"))]
pub(crate) fn run(
    _: WindowRequest,
) -> Result<crate::cli::outcome::Outcome, crate::cli::outcome::Error> {
    Err(crate::cli::outcome::Error::NoWindow)
}
