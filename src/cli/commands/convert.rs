//! `baby-shark convert`.

use std::path::PathBuf;

use crate::{
    cli::{
        Error, Out, Outcome,
        output::{Destination, LevelFormat},
        source,
    },
    level::{Fault, LevelError, limits::MAX_MEBIBYTES, rewrite, ron::tokens::comments},
    text::tr,
    words::printable,
};

#[derive(clap::Args)]
pub(crate) struct ConvertOptions {
    #[arg(help = tr!("help-convert-level"))]
    level: PathBuf,
    #[arg(long, help = tr!("help-convert-to"))]
    to: LevelFormat,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn run(options: ConvertOptions, out: &mut Out) -> Result<Outcome, Error> {
    let (level, written) = source(&options.level)?.load_with_text()?;
    let mut text = if options.to == LevelFormat::Ron && comments(&written).next().is_some() {
        // Comments belong to the lines they are on, so those stay as they are too. The output has
        // no file to be named after, so it gets a name if it had none.
        rewrite(&written, "", &level)
    } else {
        options.to.text_of(&level)?
    };
    // Another encoding, or spaced rows, can take more room than the input did.
    if text.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(LevelError::whole(options.level.display(), Fault::TooManyBytes).into());
    }
    if options.destination.is_a_terminal() {
        text = text.lines().map(|line| printable(line) + "\n").collect();
    }
    options.destination.write(&text, out)
}
