//! What the command line asks the window to open.

use std::{path::PathBuf, time::Duration};

use crate::cli::values::parse_seconds;
use crate::{judge::Mistake, text::tr};

#[derive(clap::Args, Default)]
pub(in crate::cli) struct WatchOptions {
    #[arg(help = tr!("help-watch-level"))]
    pub level: PathBuf,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = tr!("help-watch-at"))]
    pub at: Option<Duration>,
    #[arg(long, value_name = "FILE.png", help = tr!("help-watch-screenshot"))]
    pub screenshot: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = tr!("help-watch-mistake"))]
    pub mistake: Option<Mistake>,
}

impl clap::ValueEnum for Mistake {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}

pub(in crate::cli) enum Request {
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
