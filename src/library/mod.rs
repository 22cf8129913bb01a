//! Where levels are kept: in files and folders, built in, or only in memory.

mod folder;
mod source;

pub(crate) use folder::{Entry, Skip, entries, level_files};
pub(crate) use source::{Source, fit_for_window, read_file};
