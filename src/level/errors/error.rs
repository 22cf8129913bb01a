//! Why a level could not be read, as data. `text/level_errors.rs` puts it in words.

use std::fmt;

use super::fault::Fault;

/// Why a level could not be read. It displays every mistake with its place, cause and fix.
#[derive(Debug)]
pub struct LevelError {
    pub(crate) origin: String,
    pub(crate) problems: Vec<Problem>,
    /// Whether reading stopped with more mistakes to come.
    pub(crate) cut_short: bool,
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

    /// Whether saving the file again could put it right, so that a window may wait for that.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub(crate) fn can_be_mended(&self) -> bool {
        use Fault::{NotAFile, TooLargeForWindow, TooManyBytes, Unreadable};
        !matches!(
            self.first_fault(),
            Some(TooLargeForWindow(_) | TooManyBytes | Unreadable(_) | NotAFile)
        )
    }

    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub(crate) fn first_fault(&self) -> Option<&Fault> {
        self.problems.first().map(|problem| &problem.fault)
    }
}

#[derive(Debug)]
pub(crate) struct Problem {
    pub fault: Fault,
    pub places: Vec<Excerpt>,
}

/// A place in the source, with the line around it already cropped.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
    pub label: Option<ExcerptLabel>,
}

/// Tells apart the places of a fault that has two.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ExcerptLabel {
    FirstShark,
    AnotherShark,
    SizeLine,
    FirstExtraRow,
}
