//! The built-in levels' words in the reader's language. Their files hold the English.

use super::catalogue::Catalogue;
use crate::{
    level::{Level, pack::Pack},
    library::Source,
};

/// Any other level is left as its author wrote it.
pub(crate) fn translate_level(level: &mut Level, source: &Source) {
    if let Source::BuiltIn(built_in) = source {
        let id = format!("level-{}", built_in.name());
        translate(&mut level.name, &id, None);
        translate(&mut level.description, &id, Some("description"));
        translate(&mut level.hint, &id, Some("hint"));
    }
}

/// A level's name for a heading. Those that the game itself gives are in the reader's language.
#[cfg(feature = "window")]
pub(crate) fn shown_name(level: &Level) -> String {
    use super::tr;
    match level.name.as_str() {
        Level::UNTITLED => tr!("untitled"),
        Level::COUNTEREXAMPLE => tr!("counterexample-name"),
        name => crate::words::cropped(name, 80),
    }
}

/// For a built-in chapter only.
pub(crate) fn translate_chapter(pack: &mut Pack) {
    let id = format!("chapter-{}", pack.name.to_lowercase().replace(' ', "-"));
    translate(&mut pack.name, &id, None);
    translate(&mut pack.description, &id, Some("description"));
}

fn translate(words: &mut String, id: &str, attribute: Option<&str>) {
    if let Some(translated) = Catalogue::current().phrase(id, attribute) {
        *words = translated;
    }
}
