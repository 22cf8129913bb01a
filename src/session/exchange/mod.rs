//! Levels and pictures in and out, by file or clipboard.

pub(crate) mod files;
pub(crate) mod import;
pub(crate) mod pictures;
pub(crate) mod sharing;
