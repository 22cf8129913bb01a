//! A page has no dialog that gives a path, and no file manager. It downloads instead.

use std::{io, path::Path};

pub(crate) use super::page::download;
use crate::platform::file_question::{FileAnswer, FileQuestion};

pub(crate) async fn ask(_: FileQuestion) -> FileAnswer {
    FileAnswer::NoDialog
}

pub(crate) fn show_folder(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
