//! Where levels are kept: in files, folders and packs, built in, or only in memory.

mod chapter;
mod folder;
mod level_file;
mod pack_file;
mod source;

pub(crate) use chapter::{Chapter, MOST_FILES, levels_beside};
pub(crate) use folder::{FolderEntry, Skip, entries, level_files};
pub(crate) use level_file::{file_stem, replace_text};
pub(crate) use pack_file::{check_pack, folder_of, is_pack_file};
pub(crate) use source::{Source, fit_for_window, read_file};

#[cfg(test)]
mod tests;
