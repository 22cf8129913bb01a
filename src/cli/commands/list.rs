//! `baby-shark list`.

use std::io::Write;

use crate::{
    cli::{Error, Out, Outcome},
    level::built_in,
    library::Source,
    text::{translate_chapter, translate_level},
};

pub(crate) fn run(out: &mut Out) -> Result<Outcome, Error> {
    for chapter in built_in::chapters() {
        let mut pack = chapter.pack.clone();
        translate_chapter(&mut pack);
        writeln!(out, "{}", pack.name)?;
        for entry in &chapter.levels {
            let mut level = entry.load()?;
            translate_level(&mut level, &Source::BuiltIn(*entry));
            writeln!(out, "  {:<24}{:<7}{}", entry.name(), level.board.size(), level.description)?;
        }
    }
    Ok(Outcome::Success)
}
