//! A program under test: its text, its pace, and what it did.

pub(crate) mod doubt;
pub(crate) mod edit;
pub(crate) mod hints;
pub(crate) mod java;
pub(crate) mod pace;
pub(crate) mod prepared;
pub(crate) mod source;
pub(super) mod tokens;
pub(super) mod trial;
