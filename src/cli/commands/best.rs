//! `baby-shark best`.

use std::{io::Write, path::PathBuf, time::Duration};

use crate::{
    cli::{Error, Out, Outcome, load, parse_seconds, print_json, with_timer},
    platform::stopwatch,
    route::{Route, USUAL_TIME_LIMIT, best_route},
    rules::Sea,
    steps::finish,
    text::tr,
};

#[derive(clap::Args)]
pub(crate) struct BestOptions {
    #[arg(help = tr!("help-best-level"))]
    level: PathBuf,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = tr!("help-best-time-limit"))]
    time_limit: Option<Duration>,
    #[arg(long, help = tr!("help-best-json"))]
    json: bool,
}

#[derive(serde::Serialize)]
struct BestJson {
    seconds: u64,
    proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u64>,
    moves: String,
}

pub(crate) fn run(options: BestOptions, out: &mut Out) -> Result<Outcome, Error> {
    let level = load(&options.level)?;
    let limit = options.time_limit.unwrap_or(USUAL_TIME_LIMIT);
    let Route { seconds, proved, at_least, automatic, moves } = with_timer(
        || tr!("waiting-best"),
        limit,
        || finish(best_route(Sea::new(level.board, level.shark), limit, stopwatch())),
    );
    let moves = moves.into_iter().map(|direction| direction.letter()).collect();
    if options.json {
        print_json(
            out,
            &BestJson { seconds, proved, at_least: (!proved).then_some(at_least), moves },
        )?;
    } else {
        let summary = tr!("best-summary", seconds, proved, at_least, automatic);
        writeln!(out, "{summary}\n{moves}")?;
    }
    Ok(Outcome::Success)
}
