//! `baby-shark check`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    Error, Outcome,
    output::{Out, print_json},
    source, tell,
    waiting::with_bar,
};
use crate::{
    LevelError,
    level::{Fault, MAX_ENTITY_SIDE, Source, level_files},
    sim::run_headless,
    words::count,
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Levels, and folders to search for .ron, .txt and .in files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    passed: usize,
    failed: usize,
    files: Vec<Checked>,
}

#[derive(Default, Serialize)]
struct Checked {
    path: String,
    ok: bool,
    expected: Option<u64>,
    actual: Option<u64>,
    errors: Vec<Mistake>,
    #[serde(skip)]
    report: Option<LevelError>,
}

#[derive(Serialize)]
struct Mistake {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    help: String,
}

pub(super) fn run(options: Options, out: &mut Out) -> Result<Outcome, Error> {
    let sources: Vec<_> = options.paths.iter().flat_map(|path| sources(path)).collect();
    let files: Vec<_> = with_bar("Checking", |bar| {
        bar.set_length(sources.len() as u64);
        bar.wrap_iter(sources.into_iter())
            .map(|source| source.and_then(check).unwrap_or_else(invalid))
            .collect()
    });
    let passed = files.iter().filter(|file| file.ok).count();
    let summary = Summary { passed, failed: files.len() - passed, files };
    if options.json {
        print_json(out, &summary)?;
    } else {
        print(&summary, out)?;
    }
    Ok(if summary.failed == 0 { Outcome::Success } else { Outcome::FailedCheck })
}

fn sources(path: &Path) -> Vec<Result<Source, LevelError>> {
    if !path.is_dir() {
        return vec![source(path)];
    }
    let unreadable = |error: walkdir::Error| {
        let origin = error.path().unwrap_or(path).display().to_string();
        LevelError::whole(origin, Fault::Unreadable(error.into()))
    };
    let found: Vec<_> =
        level_files(path).map(|file| file.map(Source::File).map_err(unreadable)).collect();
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

fn invalid(error: LevelError) -> Checked {
    let mistakes = error.problems.iter().map(|problem| Mistake {
        line: problem.places.last().map(|place| place.line),
        column: problem.places.last().map(|place| place.column),
        message: problem.fault.to_string(),
        help: problem.fault.fix(),
    });
    Checked {
        path: error.origin.clone(),
        errors: mistakes.collect(),
        report: Some(error),
        ..Checked::default()
    }
}

fn print(summary: &Summary, out: &mut Out) -> std::io::Result<()> {
    for Checked { path, ok, expected, actual, errors, report } in &summary.files {
        let status = if *ok { "ok  " } else { "FAIL" };
        match (expected, actual) {
            (Some(expected), Some(actual)) if !ok => writeln!(
                out,
                "{status}  {path}: expected {}, actual {actual}",
                count(*expected, "second")
            )?,
            (Some(_), Some(actual)) => {
                writeln!(out, "{status}  {path}: {}", count(*actual, "second"))?
            }
            (None, Some(actual)) => writeln!(
                out,
                "{status}  {path}: {} (no expected_seconds)",
                count(*actual, "second")
            )?,
            (_, None) => writeln!(out, "{status}  {path}: {}", count(errors.len(), "error"))?,
        }
        if let Some(report) = report {
            out.flush()?;
            tell(format_args!("{report}\n"));
        }
    }
    writeln!(out, "{} checked, {} failed", count(summary.files.len(), "level"), summary.failed)
}
