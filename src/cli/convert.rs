//! `baby-shark convert`.

use std::path::PathBuf;

use super::{
    Error, Outcome, load,
    output::{Destination, Format, Out},
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The level to convert
    level: PathBuf,
    /// The format to write
    #[arg(long)]
    to: Format,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(options: Options, out: &mut Out) -> Result<Outcome, Error> {
    options.destination.write(&load(&options.level)?, options.to, out)
}
