//! Where commands write: standard output, or a level file named by `-o`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Error, Outcome};
use crate::{Level, files, level::write};

/// Standard output, on which a closed pipe is no error: the command keeps its own exit status.
#[derive(Default)]
pub(super) struct Stdout {
    pub closed: bool,
}

pub(super) type Out = io::BufWriter<Stdout>;

impl Stdout {
    fn forgive(&mut self, outcome: io::Result<()>) -> io::Result<()> {
        self.closed |=
            outcome.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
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

pub(super) fn print_json(out: &mut Out, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// A level file
    Ron,
    /// The original problem's input
    Text,
}

#[derive(clap::Args)]
pub(super) struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite the file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    pub fn write(self, level: &Level, format: Format, out: &mut Out) -> Result<Outcome, Error> {
        let text = match format {
            Format::Ron => write::ron(level),
            Format::Text => write::text(level)?,
        };
        match self.output.filter(|path| path.as_os_str() != "-") {
            None => out.write_all(text.as_bytes())?,
            Some(path) => {
                let save = if self.force { files::replace } else { files::create };
                save(&path, &text).map_err(|error| match error.kind() {
                    io::ErrorKind::AlreadyExists => Error::Exists(path),
                    _ => Error::Unwritable(path, error),
                })?;
            }
        }
        Ok(Outcome::Success)
    }
}
