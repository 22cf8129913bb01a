//! `baby-shark convert`.

use std::path::{Path, PathBuf};

use crate::{
    cli::{
        Error, Out, Outcome,
        output::{Destination, LevelFormat},
        shared_pack, source,
    },
    level::{
        Fault, LevelError, SharedPack, built_in, limits::MAX_MEBIBYTES, rewrite,
        ron::tokens::comments,
    },
    library::{Chapter, folder_of, is_pack_file},
    platform::storage,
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
    if options.to == LevelFormat::Code
        && let Some(pack) = whole_pack(&options.level)
    {
        return options.destination.write(&format!("{}\n", pack?.code), out);
    }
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

/// `None` unless the argument is a folder, its `pack.ron`, or a pack's code.
fn whole_pack(argument: &Path) -> Option<Result<SharedPack, LevelError>> {
    let path = storage::full_path(argument.to_owned());
    let folder = if is_pack_file(argument) { folder_of(&path) } else { &path };
    if !folder.is_dir() {
        return shared_pack(argument);
    }
    let chapter = Chapter::all_in(folder).swap_remove(0);
    // A folder with the name of a built-in level, and none of its own, stands for that level.
    let is_level =
        chapter.levels.is_empty() && built_in::find(&argument.to_string_lossy()).is_some();
    (!is_level).then(|| chapter.to_shared())
}
