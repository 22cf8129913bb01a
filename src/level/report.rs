//! Collects a level's faults with their places, and prints them the way rustc does.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Fault, Level};
use crate::words::cropped;

/// More faults than this are rarely separate mistakes.
const MAX_PROBLEMS: usize = 12;
/// Characters of a source line shown on each side of a fault.
const CONTEXT: usize = 36;

/// A place in the source, with the line around it already cropped.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
    label: &'static str,
}

#[derive(Debug)]
pub(crate) struct Problem {
    pub fault: Fault,
    pub places: Vec<Excerpt>,
}

/// Why a level could not be read. It displays every mistake with its place, cause and fix.
#[derive(Debug)]
pub struct LevelError {
    pub(crate) origin: String,
    pub(crate) problems: Vec<Problem>,
    /// Whether reading stopped with more mistakes to come.
    cut_short: bool,
}

impl LevelError {
    /// A fault of the input as a whole.
    pub(crate) fn whole(origin: impl fmt::Display, fault: Fault) -> Self {
        Self {
            origin: origin.to_string(),
            problems: vec![Problem { fault, places: Vec::new() }],
            cut_short: false,
        }
    }
}

impl std::error::Error for LevelError {}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let origin = cropped(&self.origin, usize::MAX);
        for (number, Problem { fault, places }) in self.problems.iter().enumerate() {
            writeln!(f, "{}error: {fault}", if number == 0 { "" } else { "\n\n" })?;
            let digits = places.iter().map(|place| place.line.to_string().len()).max().unwrap_or(1);
            let gutter = " ".repeat(digits);
            if places.is_empty() {
                writeln!(f, "{gutter}--> {origin}")?;
            }
            for Excerpt { line, column, before, marked, after, label } in places {
                let caret = format!(
                    "{}{} {label}",
                    " ".repeat(before.width()),
                    "^".repeat(marked.width().max(1))
                );
                writeln!(f, "{gutter}--> {origin}:{line}:{column}")?;
                writeln!(f, "{line:>digits$} | {before}{marked}{after}")?;
                writeln!(f, "{gutter} | {}", caret.trim_end())?;
            }
            write!(f, "{gutter} = help: {}", fault.fix())?;
        }
        if self.cut_short {
            write!(f, "\n\nnote: only the first {MAX_PROBLEMS} mistakes are shown")?;
        }
        Ok(())
    }
}

/// The faults found so far in one source text. Places are given as slices of that text.
pub(super) struct Report<'a> {
    source: &'a str,
    error: LevelError,
}

impl<'a> Report<'a> {
    pub fn new(origin: &str, source: &'a str) -> Self {
        Self {
            source,
            error: LevelError { origin: origin.to_owned(), problems: Vec::new(), cut_short: false },
        }
    }

    pub fn add(&mut self, fault: Fault, place: &str) {
        self.add_labelled(fault, &[(place, "")]);
    }

    /// Adds a fault after which there is nothing more to read.
    pub fn fail<T>(&mut self, fault: Fault, place: &str) -> Option<T> {
        self.add(fault, place);
        None
    }

    pub fn add_labelled(&mut self, fault: Fault, places: &[(&str, &'static str)]) {
        if self.error.problems.len() == MAX_PROBLEMS {
            self.error.cut_short = true;
            return;
        }
        let places = places.iter().map(|&(place, label)| self.excerpt(place, label)).collect();
        self.error.problems.push(Problem { fault, places });
    }

    pub fn is_full(&self) -> bool {
        self.error.cut_short
    }

    pub fn finish(self, level: Option<Level>) -> Result<Level, LevelError> {
        level.filter(|_| self.error.problems.is_empty()).ok_or_else(|| self.into_error())
    }

    pub fn into_error(mut self) -> LevelError {
        (self.error.problems)
            .sort_by_key(|problem| problem.places.last().map(|place| (place.line, place.column)));
        self.error
    }

    fn excerpt(&self, place: &str, label: &'static str) -> Excerpt {
        let start = place.as_ptr().addr().saturating_sub(self.source.as_ptr().addr());
        let (above, below) = self.source.split_at(self.source.floor_char_boundary(start));
        let before = above.rsplit('\n').next().unwrap_or_default();
        let rest = below.lines().next().unwrap_or_default();
        let (marked, after) = rest.split_at(rest.floor_char_boundary(place.len()));
        let backwards: String = before.chars().rev().take(CONTEXT + 1).collect();
        Excerpt {
            line: above.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: before.chars().count() + 1,
            before: cropped(&backwards, CONTEXT).chars().rev().collect(),
            marked: cropped(marked, CONTEXT),
            after: cropped(after, CONTEXT),
            label,
        }
    }
}
