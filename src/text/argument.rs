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
    fn value(&self) -> FluentValue<'static>;

    /// For what has words of its own, which must be in the sentence's language.
    fn value_in(&self, _: &Catalogue) -> FluentValue<'static> {
        self.value()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }

    fn value_in(&self, words: &Catalogue) -> FluentValue<'static> {
        T::value_in(self, words)
    }
}

/// All text comes through here, so nobody's can put a control code on a terminal.
impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        printable(self).into()
    }
}

impl Argument for u64 {
    fn value(&self) -> FluentValue<'static> {
        // Fluent's numbers are floats, which would round a larger one.
        if *self < 1 << f64::MANTISSA_DIGITS { (*self).into() } else { self.to_string().into() }
    }
}

impl Argument for usize {
    fn value(&self) -> FluentValue<'static> {
        (*self as u64).value()
    }
}

impl Argument for u32 {
    fn value(&self) -> FluentValue<'static> {
        (*self).into()
    }
}

/// For a sentence to select on, as `[yes]` or `[no]`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'static> {
        if *self { "yes" } else { "no" }.into()
    }
}

/// For a sentence to select on.
impl Argument for Ending {
    fn value(&self) -> FluentValue<'static> {
        match self {
            Self::AllEaten => "all-eaten",
            Self::TooBig => "too-big",
            Self::Unreachable => "unreachable",
        }
        .into()
    }
}

/// For a sentence to select on.
impl Argument for Skip {
    fn value(&self) -> FluentValue<'static> {
        match self {
            Self::NotAFile => "not-a-file",
            Self::NoBoard => "no-board",
        }
        .into()
    }
}

impl Argument for Path {
    fn value(&self) -> FluentValue<'static> {
        self.to_string_lossy().value()
    }
}

impl Argument for PathBuf {
    fn value(&self) -> FluentValue<'static> {
        self.as_path().value()
    }
}

macro_rules! shown_as_displayed {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'static> {
                self.to_string().as_str().value()
            }
        }
    )*};
}

shown_as_displayed!(String, char, f32, f64, Cell, FishSize, Size);
