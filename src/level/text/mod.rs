//! The original problem's text format.

mod reader;
pub(super) mod titles;

pub(super) use reader::read;
