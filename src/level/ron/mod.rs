//! The RON format: one pass for slips, the parser, and edits that keep the author's text.

pub(super) mod fields;
pub(super) mod reader;
pub(super) mod rewrite;
pub(super) mod shortcut;
pub(super) mod slips;
pub(super) mod tidy;
pub(crate) mod tokens;
