//! What a file dialog is asked, and what it answers.

use std::path::PathBuf;

#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) struct FileQuestion {
    pub title: String,
    pub extensions: Vec<&'static str>,
    /// Where it starts.
    pub folder: Option<PathBuf>,
    /// The name to suggest. With none, it asks for a file to open.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[allow(dead_code, reason = "a browser has no dialog")]
pub(crate) enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// This system has none to show.
    #[default]
    NoDialog,
}
