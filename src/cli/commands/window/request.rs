//! What the command line asks the window to open.

use std::{path::PathBuf, time::Duration};

use crate::{
    cli::parse_seconds,
    judge::{Mistakes, SeenHunt},
    text::{
        judge::{bad_meals, bad_mistakes},
        tr,
    },
};

#[derive(clap::Args, Default)]
pub(crate) struct WatchOptions {
    #[arg(help = tr!("help-watch-level"))]
    pub level: PathBuf,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = tr!("help-watch-at"))]
    pub at: Option<Duration>,
    #[arg(long, value_name = "FILE.png", help = tr!("help-watch-screenshot"))]
    pub screenshot: Option<PathBuf>,
    #[arg(long, value_name = "NAME[:SETTING],…", value_parser = parse_mistakes, help = tr!("help-watch-mistake"))]
    pub mistake: Option<Mistakes>,
    #[arg(long, value_name = "ROW:COL[@SECONDS],…", value_parser = parse_meals, help = tr!("help-watch-meals"))]
    pub meals: Option<SeenHunt>,
}

fn parse_meals(list: &str) -> Result<SeenHunt, String> {
    list.parse().map_err(|why| bad_meals(&why))
}

fn parse_mistakes(list: &str) -> Result<Mistakes, String> {
    list.parse().map_err(|why| bad_mistakes(&why))
}

#[derive(clap::Subcommand)]
pub(crate) enum WindowRequest {
    #[command(skip)]
    Menu,
    #[command(about = tr!("help-watch"))]
    Watch(WatchOptions),
    #[command(about = tr!("help-play"))]
    Play {
        #[arg(help = tr!("help-play-level"))]
        level: PathBuf,
    },
    #[command(about = tr!("help-edit"))]
    Edit {
        #[arg(help = tr!("help-edit-file"))]
        file: Option<PathBuf>,
    },
}

impl WindowRequest {
    /// What a bare `baby-shark [LEVEL]` asks for.
    pub fn plain(level: Option<PathBuf>) -> Self {
        level.map_or(Self::Menu, |level| {
            Self::Watch(WatchOptions { level, ..WatchOptions::default() })
        })
    }
}
