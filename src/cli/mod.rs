//! The command line: each command parses, calls and prints.

mod best;
mod check;
mod convert;
mod generate;
mod judge;
mod list;
mod output;
mod solve;
mod waiting;
mod window;

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use clap::{Parser, Subcommand};
use window::Request;

use crate::{
    Level, LevelError,
    judge::JudgeError,
    level::{Source, generate::Impossible, write::NotText},
};

/// A shark swims to the nearest smaller fish, eats, grows, and we count the seconds.
///
/// With no command, it opens the level menu. LEVEL is a RON file, a file in the original text
/// format, `-` for standard input, or a name from `baby-shark list`.
#[derive(Parser)]
#[command(name = "baby-shark", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A level to watch, or a folder of levels to choose from
    level: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Watch the shark hunt through a level
    Watch(window::WatchOptions),
    /// Steer the shark yourself
    Play {
        /// The level to play
        level: PathBuf,
    },
    /// Paint a level
    Edit {
        /// The level to edit; a file that does not exist yet is made when you save
        file: Option<PathBuf>,
    },
    /// List the built-in levels
    List,
    /// Print the seconds until the shark calls its mother
    Solve(solve::Options),
    /// Find the fastest route that a player could swim
    Best(best::Options),
    /// Validate level files and compare their expected_seconds
    Check(check::Options),
    /// Write a level as RON or in the original text format
    Convert(convert::Options),
    /// Make a level from a seed
    Generate(generate::Options),
    /// Test your own solution, find a small board that breaks it, and name the mistake
    Judge(judge::Options),
}

/// How a command that could run came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Success,
    FailedCheck,
}

/// Bad usage or input.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("error: {0}\n  = help: use `--to ron`, which holds any level")]
    NotText(#[from] NotText),
    #[error("error: {0}")]
    Impossible(#[from] Impossible),
    #[error("error: {0}")]
    Judge(#[from] JudgeError),
    #[error("error: {} already exists\n  = help: pass --force to overwrite it", .0.display())]
    Exists(PathBuf),
    #[error("error: cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[cfg(feature = "window")]
    #[error("error: {0}")]
    Window(#[from] crate::app::WindowError),
    #[cfg(not(feature = "window"))]
    #[error(
        "error: this build has no window\n  = help: build with default features, or use `baby-shark solve LEVEL`"
    )]
    NoWindow,
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Runs the `baby-shark` command with this process's arguments.
pub fn run() -> ExitCode {
    let Arguments { command, level } = Arguments::parse();
    let out = &mut io::BufWriter::with_capacity(1 << 16, output::Stdout::default());
    let outcome = match command {
        None => window::run(Request::plain(level)),
        Some(Command::Watch(options)) => window::run(Request::Watch(options)),
        Some(Command::Play { level }) => window::run(Request::Play(level)),
        Some(Command::Edit { file }) => window::run(Request::Edit(file)),
        Some(Command::Judge(options)) => judge::run(options, out),
        Some(Command::List) => list::run(out),
        Some(Command::Solve(options)) => solve::run(options, out),
        Some(Command::Best(options)) => best::run(options, out),
        Some(Command::Check(options)) => check::run(options, out),
        Some(Command::Convert(options)) => convert::run(options, out),
        Some(Command::Generate(options)) => generate::run(options, out),
    };
    match outcome.and_then(|outcome| Ok(out.flush().map(|()| outcome)?)) {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::FailedCheck) => ExitCode::from(1),
        // What a shell reports for a command that Ctrl+C ended.
        Err(Error::Judge(JudgeError::Interrupted)) => ExitCode::from(130),
        Err(error) => {
            tell(error);
            ExitCode::from(2)
        }
    }
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic when that is closed.
fn tell(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{message}");
}

fn source(level: &Path) -> Result<Source, LevelError> {
    if level == Path::new("-") && io::stdin().is_terminal() {
        tell("Type or paste a board, then press Ctrl+D (Ctrl+Z and Enter on Windows).");
    }
    Source::from_argument(level)
}

fn load(level: &Path) -> Result<Level, LevelError> {
    source(level)?.load()
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const A_YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=A_YEAR).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, such as 2 or 0.5")
}
