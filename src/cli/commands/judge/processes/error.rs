//! Why judging could not start, or go on.

use std::{io, path::PathBuf};

#[derive(Debug)]
pub(crate) enum JudgeError {
    Unreadable(PathBuf, io::Error),
    UnknownLanguage(PathBuf),
    MissingTool(String),
    BuildFailed {
        tool: String,
        output: String,
    },
    NotRunnable(String),
    NoSolutions(PathBuf),
    /// The source names a path that nothing here can keep it from changing.
    OutsidePath {
        file: PathBuf,
        line: usize,
        path: String,
    },
    Interrupted,
    Io(io::Error),
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
