//! `baby-shark best`.

use std::{io::Write, path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use super::{
    Error, Outcome, load,
    output::{Out, print_json},
    parse_seconds,
    waiting::with_timer,
};
use crate::{
    route::{Route, USUAL_TIME_LIMIT, best_route},
    words::count,
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The level to find a route for
    level: PathBuf,
    /// How long to search [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Print the seconds, whether they are proved best, and the moves as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    seconds: u64,
    proved: bool,
    moves: String,
}

pub(super) fn run(options: Options, out: &mut Out) -> Result<Outcome, Error> {
    let level = load(&options.level)?;
    let limit = options.time_limit.unwrap_or(USUAL_TIME_LIMIT);
    let Route { seconds, proved, moves } =
        with_timer("Searching", limit, || best_route(&level.sea(), limit, &AtomicBool::new(false)));
    let moves = moves.into_iter().map(|direction| direction.letter()).collect();
    if options.json {
        print_json(out, &Json { seconds, proved, moves })?;
    } else {
        let claim = if proved { "proved best" } else { "best found" };
        writeln!(
            out,
            "{} ({claim}); the automatic shark takes {}.\n{moves}",
            count(seconds, "second"),
            level.answer()
        )?;
    }
    Ok(Outcome::Success)
}
