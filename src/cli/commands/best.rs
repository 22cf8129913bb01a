//! `baby-shark best`.

use std::{io::Write, path::PathBuf, time::Duration};

use crate::{
    cli::{Error, Out, Outcome, load, parse_seconds, print_json, with_timer},
    platform::stopwatch,
    route::{Route, USUAL_TIME_LIMIT, authors_report, best_route},
    rules::Cell,
    steps::finish,
    text::{authors_report::report_lines, tr},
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
    automatic: u64,
    #[serde(flatten)]
    report: Option<ReportJson>,
}

#[derive(serde::Serialize)]
struct ReportJson {
    order: Vec<CellJson>,
    sacrifices: u32,
    best_orders: u32,
    idle_fish: Option<Vec<CellJson>>,
}

#[derive(serde::Serialize)]
struct CellJson {
    row: usize,
    col: usize,
}

fn cells_json(cells: Vec<Cell>) -> Vec<CellJson> {
    cells.into_iter().map(|Cell { row, col }| CellJson { row, col }).collect()
}

pub(crate) fn run(options: BestOptions, out: &mut Out) -> Result<Outcome, Error> {
    let sea = load(&options.level)?.into_sea();
    let limit = options.time_limit.unwrap_or(USUAL_TIME_LIMIT);
    let search = async {
        let elapsed = stopwatch();
        let route = best_route(sea.clone(), limit, &elapsed).await;
        let report = authors_report(&sea, &route, limit, &elapsed).await;
        (route, report)
    };
    let (route, report) = with_timer(|| tr!("waiting-best"), limit, || finish(search));
    let Route { seconds, proved, at_least, automatic, .. } = route;
    let moves = report.as_ref().map_or(&route.moves, |report| &report.moves);
    let moves = moves.iter().map(|direction| direction.letter()).collect();
    if options.json {
        let report = report.map(|report| ReportJson {
            order: cells_json(report.best.order),
            sacrifices: report.best.sacrifices,
            best_orders: report.best.orders,
            idle_fish: report.idle_fish.map(cells_json),
        });
        let at_least = (!proved).then_some(at_least);
        print_json(out, &BestJson { seconds, proved, at_least, moves, automatic, report })?;
    } else {
        let summary = tr!("best-summary", seconds, proved, at_least, automatic);
        writeln!(
            out,
            "{}",
            [vec![summary, moves], report_lines(&route, report.as_ref())].concat().join("\n")
        )?;
    }
    Ok(Outcome::Success)
}
