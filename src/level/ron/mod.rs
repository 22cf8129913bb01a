//! The RON format: one pass for slips, the parser, and edits that keep the author's text.

pub(super) mod fields;
pub(super) mod reader;
pub(super) mod rewrite;

mod explain;
mod slips;
pub(crate) mod tokens;
