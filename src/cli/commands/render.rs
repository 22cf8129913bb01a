//! `baby-shark render`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    cli::{
        Error, Outcome, load, output::save, parse_seconds, tell, waiting::with_eager_bar,
        with_timer,
    },
    level::Level,
    picture::{PictureFormat, export},
    platform::{stopwatch, storage},
    route::{Trail, USUAL_TIME_LIMIT, best_route},
    steps::finish,
    text::tr,
};

#[derive(clap::Args)]
pub(crate) struct RenderOptions {
    #[arg(help = tr!("help-render-level"))]
    level: PathBuf,
    #[arg(short, long, value_name = "FILE", help = tr!("help-render-output"))]
    output: PathBuf,
    #[arg(long, default_value = "auto", help = tr!("help-render-route"))]
    route: RouteName,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = tr!("help-render-at"))]
    at: Option<Duration>,
    #[arg(long, help = tr!("help-output-force"))]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RouteName {
    #[value(help = tr!("help-route-auto"))]
    Auto,
    #[value(help = tr!("help-route-best"))]
    Best,
}

pub(crate) fn run(
    RenderOptions { level, output, route, at, force }: RenderOptions,
) -> Result<Outcome, Error> {
    const STEPS: f32 = 1000.0;
    let format =
        PictureFormat::of_file(&output).ok_or_else(|| Error::NotAPicture(output.clone()))?;
    let level = load(&level)?;
    format.check_size(level.board.size()).map_err(Error::TooLarge)?;
    // Saving would refuse too, but only after the wait.
    if !force && storage::exists(&output) {
        return Err(Error::Exists(output));
    }
    let trail = match route {
        RouteName::Auto => Trail::automatic(level.sea()),
        RouteName::Best => best_trail(&level),
    };
    let bytes = with_eager_bar(
        || tr!("waiting-render"),
        |bar| {
            let report = |share| {
                bar.set_length(STEPS as u64);
                bar.set_position((share * STEPS) as u64);
            };
            finish(export(&level, &trail, at.map(|at| at.as_secs()), format, report))
        },
    );
    save(&output, &bytes.map_err(|error| Error::Unwritable(output.clone(), error))?, force)?;
    Ok(Outcome::Success)
}

fn best_trail(level: &Level) -> Trail {
    let search = || finish(best_route(level.sea(), USUAL_TIME_LIMIT, stopwatch()));
    let route = with_timer(|| tr!("waiting-best"), USUAL_TIME_LIMIT, search);
    if !route.proved {
        tell(|| tr!("render-not-proved", seconds = route.seconds));
    }
    Trail::of(level.sea(), &route.moves)
}

impl PictureFormat {
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
