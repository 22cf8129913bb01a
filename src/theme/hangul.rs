//! Finds a font for Hangul.

use bevy::{prelude::*, text::FontCx};
use fontique::{QueryStatus, Script, SourceCache};

pub(crate) const SCRIPT: Script = Script::from_bytes(*b"Hang");

pub(crate) fn has_font(world: &mut World) -> bool {
    let (mut files, mut found) = (SourceCache::default(), false);
    let mut query = world.resource_mut::<FontCx>().into_inner().collection.query(&mut files);
    query.set_fallbacks(SCRIPT);
    query.matches_with(|font| {
        found = font.charmap().and_then(|map| map.map('한')).is_some_and(|glyph| glyph != 0);
        if found { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}
