//! Levels and pictures in and out, by file or clipboard.

pub(super) mod files;
pub(super) mod pictures;
pub(super) mod sharing;
