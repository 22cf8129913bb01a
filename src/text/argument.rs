//! What can stand in a sentence.

use std::path::{Path, PathBuf};

use fluent_bundle::FluentValue;

use super::catalogue::Catalogue;
use crate::{
    library::Skip,
    rules::{Cell, Ending, FishSize, Size},
    words::printable,
};

pub(crate) trait Argument {
    /// `words` is for what has words of its own, which must be in the sentence's language.
    fn value(&self, words: &Catalogue) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, words: &Catalogue) -> FluentValue<'static> {
        T::value(self, words)
    }
}

/// All text comes through here, so nobody's can put a control code on a terminal.
impl Argument for str {
    fn value(&self, _: &Catalogue) -> FluentValue<'static> {
        printable(self).into()
    }
}

impl Argument for u64 {
    fn value(&self, _: &Catalogue) -> FluentValue<'static> {
        // Fluent's numbers are floats, which would round a larger one.
        if *self < 1 << f64::MANTISSA_DIGITS { (*self).into() } else { self.to_string().into() }
    }
}

impl Argument for usize {
    fn value(&self, words: &Catalogue) -> FluentValue<'static> {
        (*self as u64).value(words)
    }
}

impl Argument for u32 {
    fn value(&self, _: &Catalogue) -> FluentValue<'static> {
        (*self).into()
    }
}

/// For a sentence to select on, as `[yes]` or `[no]`.
impl Argument for bool {
    fn value(&self, _: &Catalogue) -> FluentValue<'static> {
        if *self { "yes" } else { "no" }.into()
    }
}

/// For a sentence to select on.
impl Argument for Ending {
    fn value(&self, _: &Catalogue) -> FluentValue<'static> {
        match self {
            Self::AllEaten => "all-eaten",
            Self::TooBig => "too-big",
            Self::Unreachable => "unreachable",
            Self::Prize => "prize",
        }
        .into()
    }
}

/// For a sentence to select on.
impl Argument for Skip {
    fn value(&self, _: &Catalogue) -> FluentValue<'static> {
        match self {
            Self::NotAFile => "not-a-file",
            Self::NoBoard => "no-board",
        }
        .into()
    }
}

impl Argument for Path {
    fn value(&self, words: &Catalogue) -> FluentValue<'static> {
        self.to_string_lossy().value(words)
    }
}

impl Argument for PathBuf {
    fn value(&self, words: &Catalogue) -> FluentValue<'static> {
        self.as_path().value(words)
    }
}

macro_rules! shown_as_displayed {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(&self, words: &Catalogue) -> FluentValue<'static> {
                self.to_string().as_str().value(words)
            }
        }
    )*};
}

shown_as_displayed!(String, char, f32, f64, Cell, FishSize, Size);
