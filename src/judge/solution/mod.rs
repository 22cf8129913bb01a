//! A program under test: its text, its pace, and what it did.

pub(crate) mod hints;
pub(crate) mod pace;

pub(crate) mod source;
pub(super) mod trial;
