//! The system's file dialogs and its file manager.

use std::{
    io,
    path::Path,
    pin::Pin,
    time::{Duration, Instant},
};

use rfd::{AsyncFileDialog, FileHandle};

use crate::platform::file_question::{FileAnswer, FileQuestion};

/// A system with no dialog to show answers as if it was cancelled, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// macOS must start a dialog on the main thread, so that is done before anything is awaited.
pub(crate) fn ask(question: FileQuestion) -> Pin<Box<dyn Future<Output = FileAnswer> + Send>> {
    let mut dialog = AsyncFileDialog::new().set_title(question.title);
    dialog = dialog.add_filter(question.extensions.join(", "), &question.extensions);
    if let Some(folder) = question.folder.filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    match question.save_as {
        Some(name) => Box::pin(answer(dialog.set_file_name(name).save_file())),
        None => Box::pin(answer(dialog.pick_file())),
    }
}

async fn answer(dialog: impl Future<Output = Option<FileHandle>>) -> FileAnswer {
    let started = Instant::now();
    match dialog.await {
        Some(file) => FileAnswer::Chosen(file.into()),
        None if started.elapsed() < QUICKEST_CANCEL => FileAnswer::NoDialog,
        None => FileAnswer::Cancelled,
    }
}

pub(crate) fn show_folder(folder: &Path) -> io::Result<()> {
    open::that_detached(std::path::absolute(folder)?)
}

/// Only a browser downloads.
pub(crate) fn download(_: &str, _: &[u8]) {}
