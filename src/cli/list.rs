//! `baby-shark list`.

use std::io::Write;

use super::{
    outcome::{Error, Outcome},
    output::Out,
};
use crate::level::built_in;

pub(super) fn run(out: &mut Out) -> Result<Outcome, Error> {
    for chapter in built_in::chapters() {
        writeln!(out, "{}", chapter.pack.name)?;
        for entry in &chapter.levels {
            let level = entry.load()?;
            writeln!(out, "  {:<24}{:<7}{}", entry.name(), level.board.size(), level.description)?;
        }
    }
    Ok(Outcome::Success)
}
