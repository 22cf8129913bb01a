//! `baby-shark convert`.

use std::path::PathBuf;

use super::{
    outcome::{Error, Outcome},
    output::{Destination, Format, Out},
    values::load,
};
use crate::text::tr;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(help = tr!("help-convert-level"))]
    level: PathBuf,
    #[arg(long, help = tr!("help-convert-to"))]
    to: Format,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(options: Options, out: &mut Out) -> Result<Outcome, Error> {
    options.destination.write(&load(&options.level)?, options.to, out)
}
