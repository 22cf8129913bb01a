//! What `check` found, as JSON and in words.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::{Serialize, Serializer};

use crate::{
    cli::{Out, tell},
    level::LevelError,
    library::Skip,
    text::{Catalogue, level_errors, tr},
};

#[derive(Default, Serialize)]
pub(super) struct Summary {
    passed: usize,
    pub failed: usize,
    files: Vec<Checked>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Skipped>,
    /// The sound ones. A broken `pack.ron` is among the files.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<CheckedPack>,
}

#[derive(Serialize)]
pub(super) struct Skipped {
    pub path: String,
    pub reason: Skip,
}

#[derive(Serialize)]
pub(super) struct CheckedPack {
    pub path: String,
    pub name: String,
    pub levels: usize,
    pub warnings: Vec<Warning>,
}

#[derive(Default, Serialize)]
pub(super) struct Checked {
    pub path: String,
    pub ok: bool,
    pub expected: Option<u64>,
    pub actual: Option<u64>,
    pub expected_best: Option<u64>,
    /// Only if it was asked for, and proved.
    pub best: Option<u64>,
    pub errors: Vec<JsonError>,
    pub warnings: Vec<Warning>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub updated: Vec<Update>,
    #[serde(skip)]
    pub report: Option<LevelError>,
}

#[derive(Serialize)]
pub(super) struct JsonError {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    help: String,
}

#[derive(Serialize)]
pub(super) struct Update {
    pub field: &'static str,
    pub from: u64,
    pub to: u64,
}

pub(super) enum Warning {
    NothingToEat,
    EmptyPack,
    Unlisted(PathBuf),
}

impl Warning {
    fn sentence(&self, words: &Catalogue) -> String {
        match self {
            Self::NothingToEat => tr!(in words, "warning-nothing-to-eat"),
            Self::EmptyPack => tr!(in words, "warning-empty-pack"),
            Self::Unlisted(level) => tr!(in words, "warning-unlisted", path = level),
        }
    }
}

impl Serialize for Warning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sentence(Catalogue::english()).serialize(serializer)
    }
}

impl Checked {
    pub fn invalid(error: LevelError) -> Self {
        let mut checked = Self { path: error.origin.clone(), ..Self::default() };
        checked.fail(error);
        checked
    }

    pub fn fail(&mut self, error: LevelError) {
        self.errors.extend(error.problems.iter().map(|problem| JsonError {
            line: problem.places.last().map(|place| place.line),
            column: problem.places.last().map(|place| place.column),
            message: level_errors::cause(Catalogue::english(), &problem.fault),
            help: level_errors::fix(Catalogue::english(), &problem.fault),
        }));
        self.report = Some(error);
    }

    fn lines(&self) -> Vec<String> {
        let path = &self.path;
        let updates = self
            .updated
            .iter()
            .map(|Update { field, from, to }| tr!("check-updated", path, field, from, to));
        let mut lines: Vec<_> = updates.collect();
        let differ =
            |pair: Option<(u64, u64)>| pair.filter(|(expected, actual)| expected != actual);
        if let Some((expected, actual)) = differ(self.expected.zip(self.actual)) {
            lines.push(tr!("check-differs", path, expected, actual));
        }
        if let Some((expected, best)) = differ(self.expected_best.zip(self.best)) {
            lines.push(tr!("check-best-differs", path, expected, best));
        }
        if !self.errors.is_empty() {
            lines.push(tr!("check-invalid", path, errors = self.errors.len()));
        }
        if let Some(seconds) = self.actual.filter(|_| self.ok) {
            lines.push(match (self.best, self.expected) {
                (Some(best), _) => tr!("check-best-agrees", path, seconds, best),
                (None, Some(_)) => tr!("check-agrees", path, seconds),
                (None, None) => tr!("check-not-compared", path, seconds),
            });
        }
        lines
    }
}

impl Summary {
    pub fn add(&mut self, file: Checked) {
        *(if file.ok { &mut self.passed } else { &mut self.failed }) += 1;
        self.files.push(file);
    }

    pub fn print(&self, out: &mut Out) -> io::Result<()> {
        for Skipped { path, reason } in &self.skipped {
            writeln!(out, "{}", tr!("check-skipped", path, reason))?;
        }
        for CheckedPack { path, name, levels, warnings } in &self.packs {
            writeln!(out, "{}", tr!("check-pack", path, name, levels))?;
            print_warnings(path, warnings, out)?;
        }
        for file in &self.files {
            writeln!(out, "{}", file.lines().join("\n"))?;
            print_warnings(&file.path, &file.warnings, out)?;
            if let Some(report) = &file.report {
                out.flush()?;
                tell(|| level_errors::report(Catalogue::current(), report) + "\n");
            }
        }
        writeln!(out, "{}", tr!("check-summary", levels = self.files.len(), failed = self.failed))
    }
}

fn print_warnings(path: &str, warnings: &[Warning], out: &mut Out) -> io::Result<()> {
    for warning in warnings {
        let warning = warning.sentence(Catalogue::current());
        writeln!(out, "{}", tr!("check-warning", path, warning))?;
    }
    Ok(())
}
