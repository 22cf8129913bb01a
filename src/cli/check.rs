//! `baby-shark check`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use bevy::app::App;
use serde::Serialize;

use super::{
    outcome::{Error, Outcome},
    output::{Out, print_json, tell},
    values::source,
    waiting::with_bar,
};
use crate::{
    level::{Fault, Level, LevelError, limits::MAX_ENTITY_SIDE},
    library::{Entry, Skip, Source, entries},
    sim::{Hunt, LoadLevel, SimulationPlugin, run_to_end},
    text::{Catalogue, level_errors, tr},
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(required = true, value_name = "PATH", help = tr!("help-check-paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, help = tr!("help-check-json"))]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    passed: usize,
    failed: usize,
    files: Vec<Checked>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    skipped: Vec<Skipped>,
}

#[derive(Serialize)]
struct Skipped {
    path: String,
    reason: Skip,
}

#[derive(Default, Serialize)]
struct Checked {
    path: String,
    ok: bool,
    expected: Option<u64>,
    actual: Option<u64>,
    errors: Vec<JsonError>,
    #[serde(skip)]
    report: Option<LevelError>,
}

#[derive(Serialize)]
struct JsonError {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    help: String,
}

pub(super) fn run(options: Options, out: &mut Out) -> Result<Outcome, Error> {
    let mut skipped = Vec::new();
    let sources: Vec<_> =
        options.paths.iter().flat_map(|path| sources(path, &mut skipped)).collect();
    let files: Vec<_> = with_bar(
        || tr!("waiting-check"),
        |bar| {
            bar.set_length(sources.len() as u64);
            bar.wrap_iter(sources.into_iter())
                .map(|source| source.and_then(check).unwrap_or_else(invalid))
                .collect()
        },
    );
    let passed = files.iter().filter(|file| file.ok).count();
    let summary = Summary { passed, failed: files.len() - passed, files, skipped };
    if options.json {
        print_json(out, &summary)?;
    } else {
        print(&summary, out)?;
    }
    Ok(if summary.failed == 0 { Outcome::Success } else { Outcome::FailedCheck })
}

fn sources(path: &Path, skipped: &mut Vec<Skipped>) -> Vec<Result<Source, LevelError>> {
    if !path.is_dir() {
        return vec![source(path)];
    }
    let mut found = Vec::new();
    for entry in entries(path) {
        match entry {
            Entry::Level(file) => found.push(Ok(Source::File(file))),
            Entry::Unreadable(error) => found.push(Err(error)),
            Entry::Skipped(file, reason) => {
                skipped.push(Skipped { path: file.display().to_string(), reason });
            }
        }
    }
    // A check that silently passes on the wrong folder would be trusted.
    if found.is_empty() {
        vec![Err(LevelError::whole(path.display(), Fault::NoLevels))]
    } else {
        found
    }
}

fn check(source: Source) -> Result<Checked, LevelError> {
    let level = source.load()?;
    let expected = level.expected_seconds;
    let actual = if level.board.size().longest_side() > MAX_ENTITY_SIDE {
        level.answer()
    } else {
        run_headless(level)
    };
    let ok = expected.is_none_or(|expected| expected == actual);
    Ok(Checked {
        path: source.to_string(),
        ok,
        expected,
        actual: Some(actual),
        ..Checked::default()
    })
}

/// The seconds that the systems take to the end of a level.
fn run_headless(level: Level) -> u64 {
    let mut app = App::new();
    app.add_plugins(SimulationPlugin);
    app.world_mut().trigger(LoadLevel::new(level));
    run_to_end(app.world_mut());
    app.world().resource::<Hunt>().seconds()
}

fn invalid(error: LevelError) -> Checked {
    let mistakes = error.problems.iter().map(|problem| JsonError {
        line: problem.places.last().map(|place| place.line),
        column: problem.places.last().map(|place| place.column),
        message: level_errors::cause(Catalogue::english(), &problem.fault),
        help: level_errors::fix(Catalogue::english(), &problem.fault),
    });
    Checked {
        path: error.origin.clone(),
        errors: mistakes.collect(),
        report: Some(error),
        ..Checked::default()
    }
}

fn print(summary: &Summary, out: &mut Out) -> std::io::Result<()> {
    for Skipped { path, reason } in &summary.skipped {
        writeln!(out, "{}", tr!("check-skipped", path = path, reason = reason))?;
    }
    for Checked { path, ok, expected, actual, errors, report } in &summary.files {
        let line = match (expected, actual) {
            (Some(expected), Some(actual)) if !ok => {
                tr!("check-differs", path = path, expected = expected, actual = actual)
            }
            (Some(_), Some(actual)) => tr!("check-agrees", path = path, seconds = actual),
            (None, Some(actual)) => tr!("check-not-compared", path = path, seconds = actual),
            (_, None) => tr!("check-invalid", path = path, errors = errors.len()),
        };
        writeln!(out, "{line}")?;
        if let Some(report) = report {
            out.flush()?;
            tell(level_errors::report(Catalogue::readers(), report) + "\n");
        }
    }
    writeln!(out, "{}", tr!("check-summary", levels = summary.files.len(), failed = summary.failed))
}
