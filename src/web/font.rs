//! A browser lends no fonts, so the page fetches Hangul: first the syllables of our own sentences,
//! and every other only when one is shown.

use std::sync::LazyLock;

use bevy::{prelude::*, text::FontCx};
use fontique::Blob;

use crate::{
    platform::page,
    session::WantedLanguage,
    text::{Language, catalogue::KOREAN_FILES},
    theme::hangul::{SCRIPT, has_font},
    workarounds::whole_words::is_hangul,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, fetch_when_needed);
}

fn fetch_when_needed(texts: Query<&Text, Changed<Text>>, wanted: Res<WantedLanguage>) {
    let mut shown =
        texts.iter().flat_map(|text| text.chars()).filter(|&character| is_hangul(character));
    if shown.any(|syllable| !wanted.has_hangul_font || !korean_has(syllable)) {
        page::fetch_font(true);
    } else if wanted.is_changed() && wanted.language == Language::Korean {
        page::fetch_font(false);
    }
}

/// Puts the weights that have arrived in place of any earlier ones.
pub(super) fn install(world: &mut World) {
    let collection = &mut world.resource_mut::<FontCx>().into_inner().collection;
    let files = [false, true].map(page::take_font).into_iter().filter(|bytes| !bytes.is_empty());
    let families = files.flat_map(|bytes| collection.register_fonts(Blob::from(bytes), None));
    let mut families: Vec<_> = families.map(|(family, _)| family).collect();
    families.dedup();
    if !families.is_empty() {
        collection.set_fallbacks(SCRIPT, families.into_iter());
    }
    for mut font in world.query::<&mut TextFont>().iter_mut(world) {
        font.set_changed();
    }
    let has_font = has_font(world);
    world.resource_mut::<WantedLanguage>().has_hangul_font = has_font;
}

/// Whether the Korean catalogue uses a character anywhere.
fn korean_has(character: char) -> bool {
    static USED: LazyLock<std::collections::BTreeSet<char>> =
        LazyLock::new(|| KOREAN_FILES.iter().flat_map(|file| file.chars()).collect());
    USED.contains(&character)
}
