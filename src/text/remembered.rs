//! The language that the user last switched to. It is a file of its own, so that a command or a
//! page can read it without the progress.

use std::{io, path::Path};

use super::language::Language;
use crate::{library::read_file, platform::storage};

const FILE: &str = "language";

impl Language {
    #[allow(dead_code, reason = "only the command line meets it")]
    pub fn remembered(data_folder: &Path) -> Option<Self> {
        Self::of_locale(&read_file(&data_folder.join(FILE)).ok()?)
    }

    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn remember(self, data_folder: &Path) -> io::Result<()> {
        storage::make_folder(data_folder)?;
        storage::replace(&data_folder.join(FILE), self.code())
    }
}
