//! Collects a level's faults with their places.

use super::{
    error::{Excerpt, ExcerptLabel, LevelError, Problem},
    fault::Fault,
};
use crate::{
    level::limits::MAX_PROBLEMS,
    words::{cropped, offset_of},
};

/// Characters of a source line shown on each side of a fault.
const CONTEXT: usize = 36;

/// The faults found so far in one source text. Places are given as slices of that text.
pub(crate) struct Report<'a> {
    source: &'a str,
    /// What the user wrote, if `source` is a tidied copy of it.
    written: &'a str,
    error: LevelError,
}

impl<'a> Report<'a> {
    pub fn new(origin: &str, source: &'a str) -> Self {
        Self {
            source,
            written: source,
            error: LevelError { origin: origin.to_owned(), problems: Vec::new(), cut_short: false },
        }
    }

    /// Quotes `written`, which has the source's bytes in the same places.
    pub fn quoting(self, written: &'a str) -> Self {
        Self { written, ..self }
    }

    pub fn add(&mut self, fault: Fault, place: &str) {
        self.add_labelled(fault, &[(place, None)]);
    }

    /// Adds a fault after which there is nothing more to read.
    pub fn fail<T>(&mut self, fault: Fault, place: &str) -> Option<T> {
        self.add(fault, place);
        None
    }

    pub fn add_labelled(&mut self, fault: Fault, places: &[(&str, Option<ExcerptLabel>)]) {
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

    pub fn finish<T>(self, read: Option<T>) -> Result<T, LevelError> {
        match read {
            Some(read) if self.error.problems.is_empty() => Ok(read),
            _ => Err(self.into_error()),
        }
    }

    pub fn into_error(mut self) -> LevelError {
        (self.error.problems)
            .sort_by_key(|problem| problem.places.last().map(|place| (place.line, place.column)));
        self.error
    }

    fn excerpt(&self, place: &str, label: Option<ExcerptLabel>) -> Excerpt {
        let start = self.written.floor_char_boundary(offset_of(place, self.source));
        let (above, below) = self.written.split_at(start);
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
