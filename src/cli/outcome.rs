//! How a command came out, and what to say when it could not run.

use std::{io, path::PathBuf};

use super::JudgeError;
#[cfg(feature = "window")]
use super::commands::window::desktop::WindowError;
use crate::{
    level::{LevelError, generate::Impossible, write::NotText},
    picture::TooLarge,
    puzzle::{
        PuzzleSpec,
        search::{LARGEST_PUZZLE, NoPuzzle},
    },
    text::{Catalogue, judge_report::build_failure, level_errors, tr},
};

/// How a command that could run came out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Success,
    FailedCheck,
    /// Its input was bad, and it has said so itself.
    Refused,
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
                plain(tr!("generate-too-few-fish", room))
            }
            Self::NoPuzzle(PuzzleSpec { size, difficulty, .. }, NoPuzzle::TooSmall) => with_help(
                tr!("puzzle-too-small", size, difficulty = difficulty.name()),
                tr!("puzzle-too-small-help"),
            ),
            Self::NoPuzzle(PuzzleSpec { size, .. }, NoPuzzle::TooLarge) => {
                plain(tr!("puzzle-too-large", size, most = LARGEST_PUZZLE))
            }
            Self::NotAPicture(path) => plain(tr!("render-unknown-format", path)),
            Self::TooLarge(TooLarge { size, format }) => {
                let (most, format) = (format.longest_side(), format.extension());
                plain(tr!("render-too-large", size, format, most))
            }
            Self::Judge(error) => judge_report(error),
            Self::Unanswered => plain(tr!("by-hand-unanswered")),
            Self::Exists(path) => with_help(tr!("file-exists", path), tr!("file-exists-help")),
            Self::Unwritable(path, error) => plain(tr!("cannot-write", path, reason = error)),
            #[cfg(feature = "window")]
            Self::Window(error) => window_report(error),
            #[cfg(not(feature = "window"))]
            Self::NoWindow => with_help(tr!("no-window"), tr!("no-window-help")),
            Self::Output(error) => plain(tr!("cannot-write-output", reason = error)),
        }
    }
}

fn plain(message: String) -> String {
    tr!("report-error", message)
}

fn with_help(message: String, help: String) -> String {
    format!("{}\n  = {}", plain(message), tr!("report-help", help))
}

fn not_text(why: &NotText) -> String {
    match why {
        NotText::NotSquare(size) => tr!("not-text-square", size),
        NotText::Rock(cell) => tr!("not-text-rock", cell),
        NotText::Prize => tr!("not-text-prize"),
        NotText::SharkSize(size) => tr!("not-text-shark", size),
    }
}

fn judge_report(error: &JudgeError) -> String {
    match error {
        JudgeError::Unreadable(path, error) => plain(tr!("judge-unreadable", path, reason = error)),
        JudgeError::UnknownLanguage(path) => {
            with_help(tr!("judge-unknown-language", path), tr!("judge-unknown-language-help"))
        }
        JudgeError::MissingTool(tool) => {
            with_help(tr!("judge-missing-tool", tool), tr!("judge-missing-tool-help"))
        }
        JudgeError::BuildFailed { tool, output } => {
            format!("{}\n{}", plain(tr!("judge-build-failed", tool)), build_failure(output))
        }
        JudgeError::NoSolutions(path) => {
            with_help(tr!("judge-no-solutions", path), tr!("judge-unknown-language-help"))
        }
        JudgeError::NotRunnable(reason) => plain(tr!("judge-not-runnable", reason)),
        JudgeError::OutsidePath { file, line, path } => {
            with_help(tr!("judge-outside-path", file, line, path), tr!("judge-outside-path-help"))
        }
        JudgeError::Interrupted => plain(tr!("judge-interrupted")),
        JudgeError::Io(error) => plain(tr!("judge-cannot-run", reason = error)),
    }
}

#[cfg(feature = "window")]
fn window_report(error: &WindowError) -> String {
    let report = match error {
        WindowError::NoDisplay => {
            with_help(tr!("no-display"), tr!("no-display-help", system = std::env::consts::OS))
        }
        WindowError::NoAdapter => {
            with_help(tr!("no-adapter"), tr!("no-adapter-help", system = std::env::consts::OS))
        }
        WindowError::MissingLibrary(library) => {
            with_help(tr!("missing-library", library), tr!("missing-library-help"))
        }
        WindowError::Other(reason) => plain(tr!("window-failed", reason)),
        WindowError::Render(reason) => {
            return with_help(tr!("render-failed", reason), tr!("render-failed-help"));
        }
        WindowError::NotPng(path) => {
            return with_help(tr!("not-png", path), tr!("not-png-help"));
        }
        WindowError::Screenshot(path, reason) => {
            return plain(tr!("cannot-write", path, reason));
        }
        WindowError::ClosedEarly => return plain(tr!("screenshot-closed-early")),
    };
    format!("{report}\n  = {}", tr!("report-note", note = tr!("solve-needs-no-window")))
}
