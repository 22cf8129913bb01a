//! `baby-shark convert`.

use std::path::PathBuf;

use super::{
    outcome::{Error, Outcome},
    output::{Destination, Format, Out},
    values::load_with_text,
};
use crate::{
    level::{rewrite, ron_scan::comments},
    text::tr,
    words::printable,
};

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
    let (level, written) = load_with_text(&options.level)?;
    let mut text = if options.to == Format::Ron && comments(&written).next().is_some() {
        // Comments belong to the lines they are on, so those stay as they are too. The output has
        // no file to be named after, so it gets a name if it had none.
        rewrite(&written, "", &level)
    } else {
        options.to.text_of(&level)?
    };
    if options.destination.is_a_terminal() {
        text = text.lines().map(|line| printable(line) + "\n").collect();
    }
    options.destination.write(&text, out)
}
