//! Where levels are kept: in files, folders and packs, built in, or only in memory.

mod chapter;
#[cfg(feature = "window")]
pub(crate) mod deleted;
pub(crate) mod folder;
mod level_file;
pub(crate) mod pack_file;
mod source;

pub(crate) use chapter::{Chapter, levels_beside};
pub(crate) use folder::{Skip, level_files};
pub(crate) use level_file::replace_text;
pub(crate) use pack_file::{folder_of, is_pack_file};
pub(crate) use source::{Source, read_file, shared_pack_in};
#[cfg(feature = "window")]
pub(crate) use {
    chapter::{MOST_FILES, pack_around},
    level_file::file_stem,
    source::fit_for_window,
};

#[cfg(test)]
mod tests;
