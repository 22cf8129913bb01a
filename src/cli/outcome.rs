//! How a command came out, and what to say when it could not run.

use std::{env::consts::OS, io, path::PathBuf};

#[cfg(feature = "window")]
use crate::app::WindowError;
use crate::{
    judge::solution::processes::JudgeError,
    level::{LevelError, generate::Impossible, write::NotText},
    picture::TooLarge,
    puzzle::{LARGEST_SIDE, NoPuzzle, PuzzleSpec},
    text::{Catalogue, judge_report::build_failure, level_errors, tr},
};

/// How a command that could run came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Success,
    FailedCheck,
}

/// Bad usage or input.
#[derive(Debug)]
pub(super) enum Error {
    Level(LevelError),
    NotText(NotText),
    Impossible(Impossible),
    NoPuzzle(PuzzleSpec, NoPuzzle),
    NotAPicture(PathBuf),
    TooLarge(TooLarge),
    Judge(JudgeError),
    /// The input ended in the middle of the judge's questions.
    Unanswered,
    Exists(PathBuf),
    Unwritable(PathBuf, io::Error),
    #[cfg(feature = "window")]
    Window(WindowError),
    #[cfg(not(feature = "window"))]
    NoWindow,
    Output(io::Error),
}

impl From<LevelError> for Error {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Error {
    pub fn report(&self) -> String {
        match self {
            Self::Level(error) => level_errors::report(Catalogue::current(), error),
            Self::NotText(why) => with_help(not_text(why), tr!("not-text-help")),
            Self::Impossible(Impossible::Overfull) => plain(tr!("generate-overfull")),
            Self::Impossible(Impossible::TooFewFish(room)) => {
                plain(tr!("generate-too-few-fish", room = room))
            }
            Self::NoPuzzle(PuzzleSpec { size, difficulty, .. }, NoPuzzle::TooSmall) => with_help(
                tr!("puzzle-too-small", size = size, difficulty = difficulty.name()),
                tr!("puzzle-too-small-help"),
            ),
            Self::NoPuzzle(PuzzleSpec { size, .. }, NoPuzzle::TooLarge) => {
                plain(tr!("puzzle-too-large", size = size, most = LARGEST_SIDE))
            }
            Self::NotAPicture(path) => plain(tr!("render-unknown-format", path = path)),
            Self::TooLarge(TooLarge { size, format }) => {
                let (most, format) = (format.longest_side(), format.extension());
                plain(tr!("render-too-large", size = size, format = format, most = most))
            }
            Self::Judge(error) => judge_report(error),
            Self::Unanswered => plain(tr!("by-hand-unanswered")),
            Self::Exists(path) => {
                with_help(tr!("file-exists", path = path), tr!("file-exists-help"))
            }
            Self::Unwritable(path, error) => {
                plain(tr!("cannot-write", path = path, reason = error))
            }
            #[cfg(feature = "window")]
            Self::Window(error) => window_report(error),
            #[cfg(not(feature = "window"))]
            Self::NoWindow => with_help(tr!("no-window"), tr!("no-window-help")),
            Self::Output(error) => plain(tr!("cannot-write-output", reason = error)),
        }
    }
}

fn plain(message: String) -> String {
    tr!("report-error", message = message)
}

fn with_help(message: String, help: String) -> String {
    format!("{}\n  = {}", plain(message), tr!("report-help", help = help))
}

fn not_text(why: &NotText) -> String {
    match why {
        NotText::NotSquare(size) => tr!("not-text-square", size = size),
        NotText::Rock(cell) => tr!("not-text-rock", cell = cell),
        NotText::SharkSize(size) => tr!("not-text-shark", size = size),
    }
}

fn judge_report(error: &JudgeError) -> String {
    match error {
        JudgeError::Unreadable(path, error) => {
            plain(tr!("judge-unreadable", path = path, reason = error))
        }
        JudgeError::UnknownLanguage(path) => with_help(
            tr!("judge-unknown-language", path = path),
            tr!("judge-unknown-language-help"),
        ),
        JudgeError::MissingTool(tool) => {
            with_help(tr!("judge-missing-tool", tool = tool), tr!("judge-missing-tool-help"))
        }
        JudgeError::BuildFailed { tool, output } => {
            format!("{}\n{}", plain(tr!("judge-build-failed", tool = tool)), build_failure(output))
        }
        JudgeError::NotRunnable(reason) => plain(tr!("judge-not-runnable", reason = reason)),
        JudgeError::Interrupted => plain(tr!("judge-interrupted")),
        JudgeError::Io(error) => plain(tr!("judge-cannot-run", reason = error)),
    }
}

#[cfg(feature = "window")]
fn window_report(error: &WindowError) -> String {
    let report = match error {
        WindowError::NoDisplay => with_help(tr!("no-display"), tr!("no-display-help", system = OS)),
        WindowError::NoAdapter => with_help(tr!("no-adapter"), tr!("no-adapter-help", system = OS)),
        WindowError::MissingLibrary(library) => {
            with_help(tr!("missing-library", library = library), tr!("missing-library-help"))
        }
        WindowError::Other(reason) => plain(tr!("window-failed", reason = reason)),
        WindowError::Render(reason) => {
            return with_help(tr!("render-failed", reason = reason), tr!("render-failed-help"));
        }
        WindowError::NotPng(path) => {
            return with_help(tr!("not-png", path = path), tr!("not-png-help"));
        }
        WindowError::Screenshot(path, reason) => {
            return plain(tr!("cannot-write", path = path, reason = reason));
        }
        WindowError::ClosedEarly => return plain(tr!("screenshot-closed-early")),
    };
    format!("{report}\n  = {}", tr!("report-note", note = tr!("solve-needs-no-window")))
}
