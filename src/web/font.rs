//! A browser lends no fonts, so the page fetches one for Hangul when any is first shown.

use bevy::{prelude::*, text::FontCx};
use fontique::{Blob, Script};

use crate::platform::page;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, fetch_when_needed);
}

fn is_hangul(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11FF}' | '\u{3130}'..='\u{318F}' | '가'..='힣')
}

fn fetch_when_needed(texts: Query<&Text, Changed<Text>>) {
    if texts.iter().any(|text| text.contains(is_hangul)) {
        page::fetch_font();
    }
}

pub(super) fn install(world: &mut World) {
    let collection = &mut world.resource_mut::<FontCx>().into_inner().collection;
    let families = collection.register_fonts(Blob::from(page::font_bytes()), None);
    collection.set_fallbacks(Script::from_bytes(*b"Hang"), families.into_iter().map(|(id, _)| id));
    for mut font in world.query::<&mut TextFont>().iter_mut(world) {
        font.set_changed();
    }
}
