//! The original problem's text format.

mod lists;
mod reader;
mod remarks;
pub(super) mod titles;

pub(super) use reader::read;
