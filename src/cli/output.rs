//! Where commands write: standard output, or a level file named by `-o`.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use super::{
    language::for_errors,
    outcome::{Error, Outcome},
};
use crate::{
    level::{Level, code, write},
    platform::storage,
    text::tr,
};

/// Standard output, on which a closed pipe is no error: the command keeps its own exit status.
#[derive(Default)]
pub(super) struct Stdout {
    pub closed: bool,
}

pub(super) type Out = io::BufWriter<Stdout>;

impl Stdout {
    fn forgive(&mut self, outcome: io::Result<()>) -> io::Result<()> {
        if outcome.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            self.closed = true;
        }
        if self.closed { Ok(()) } else { outcome }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.forgive(io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.forgive(io::stdout().flush())
    }
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub(super) fn tell(message: impl FnOnce() -> String) {
    _ = writeln!(io::stderr(), "{}", for_errors(message));
}

pub(super) fn print_json(out: &mut Out, value: &impl serde::Serialize) -> io::Result<()> {
    // JSON allows these controls raw, and some terminals obey them.
    for part in serde_json::to_string(value)?.split_inclusive(char::is_control) {
        match part.char_indices().next_back().filter(|(_, last)| last.is_control()) {
            Some((at, control)) => write!(out, "{}\\u{:04x}", &part[..at], u32::from(control))?,
            None => out.write_all(part.as_bytes())?,
        }
    }
    writeln!(out)
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum LevelFormat {
    #[value(help = tr!("help-format-ron"))]
    Ron,
    #[value(help = tr!("help-format-text"))]
    Text,
    #[value(help = tr!("help-format-code"))]
    Code,
}

#[derive(clap::Args)]
pub(super) struct Destination {
    #[arg(short, long, value_name = "FILE", help = tr!("help-output-output"))]
    output: Option<PathBuf>,
    #[arg(long, help = tr!("help-output-force"))]
    force: bool,
}

impl LevelFormat {
    pub fn text_of(self, level: &Level) -> Result<String, Error> {
        match self {
            Self::Ron => Ok(write::ron(level)),
            Self::Text => write::text(level).map_err(Error::NotText),
            Self::Code => Ok(code::encode(level) + "\n"),
        }
    }
}

impl Destination {
    pub fn write(self, text: &str, out: &mut Out) -> Result<Outcome, Error> {
        match self.output.filter(|path| path.as_os_str() != "-") {
            None => out.write_all(text.as_bytes())?,
            Some(path) => save(&path, text.as_bytes(), self.force)?,
        }
        Ok(Outcome::Success)
    }

    pub fn is_a_terminal(&self) -> bool {
        self.output.as_ref().is_none_or(|path| path.as_os_str() == "-")
            && io::stdout().is_terminal()
    }
}

pub(super) fn save(path: &Path, bytes: &[u8], force: bool) -> Result<(), Error> {
    let saved = if force { storage::replace(path, bytes) } else { storage::create(path, bytes) };
    saved.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Error::Exists(path.to_owned()),
        _ => Error::Unwritable(path.to_owned(), error),
    })
}
