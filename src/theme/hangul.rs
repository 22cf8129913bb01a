//! Finds a font for Hangul.

use bevy::{prelude::*, text::FontCx};
use fontique::{Attributes, Blob, FontWeight, QueryStatus, Script, SourceCache};

pub(crate) const SCRIPT: Script = Script::from_bytes(*b"Hang");

/// Bevy lets go of a system font that no text has used for two frames, and gives it new glyph
/// textures, for good, each time that it is loaded again. While these are held it stays the same font.
#[derive(Resource)]
struct HeldFonts {
    _files: Vec<Blob<u8>>,
}

pub(crate) fn has_font(world: &mut World) -> bool {
    let context = &mut **world.resource_mut::<FontCx>().into_inner();
    context.source_cache = SourceCache::new_shared();
    let mut query = context.collection.query(&mut context.source_cache);
    query.set_fallbacks(SCRIPT);
    let mut files = Vec::new();
    for weight in [FontWeight::NORMAL, FontWeight::BOLD] {
        query.set_attributes(Attributes { weight, ..default() });
        query.matches_with(|font| {
            if font.charmap().and_then(|map| map.map('한')).is_none_or(|glyph| glyph == 0) {
                return QueryStatus::Continue;
            }
            files.push(font.blob.clone());
            QueryStatus::Stop
        });
    }
    drop(query);
    let found = !files.is_empty();
    world.insert_resource(HeldFonts { _files: files });
    found
}
