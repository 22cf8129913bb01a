//! The commands that open the window: none, `watch`, `play` and `edit`.

use std::{path::PathBuf, time::Duration};

use super::parse_seconds;
use crate::judge::Mistake;

#[derive(clap::Args, Default)]
pub(super) struct WatchOptions {
    /// The level to watch
    level: PathBuf,
    /// Start paused at this second
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    at: Option<Duration>,
    /// Save the window as a PNG and exit
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// Swim a shark with this mistake alongside, and stop where they part
    #[arg(long, value_name = "NAME")]
    mistake: Option<Mistake>,
}

pub(super) enum Request {
    Menu,
    Watch(WatchOptions),
    Play(PathBuf),
    Edit(Option<PathBuf>),
}

impl Request {
    /// What a bare `baby-shark [LEVEL]` asks for.
    pub fn plain(level: Option<PathBuf>) -> Self {
        level.map_or(Self::Menu, |level| {
            Self::Watch(WatchOptions { level, ..WatchOptions::default() })
        })
    }
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Request) -> Result<super::Outcome, super::Error> {
    Err(super::Error::NoWindow)
}

#[cfg(feature = "window")]
pub(super) use launch::run;

#[cfg(feature = "window")]
mod launch;
