//! Hangul on the screen: finding a font for it, and keeping its words whole.

use bevy::{prelude::*, text::FontCx};
use fontique::{QueryStatus, Script, SourceCache};

pub(crate) const SCRIPT: Script = Script::from_bytes(*b"Hang");
/// It draws nothing, and no line may break at it.
const WORD_JOINER: char = '\u{2060}';

pub(crate) fn is_hangul(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11FF}' | '\u{3130}'..='\u{318F}' | '가'..='힣')
}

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

/// Bevy breaks a line between any two syllables, and Korean is read by the word.
pub(super) fn with_whole_words(text: String) -> String {
    if !text.contains(is_hangul) {
        return text;
    }
    let (mut joined, mut before) = (String::new(), ' ');
    for character in text.chars() {
        if (is_hangul(before) || is_hangul(character))
            && !before.is_whitespace()
            && !character.is_whitespace()
        {
            joined.push(WORD_JOINER);
        }
        joined.push(character);
        before = character;
    }
    joined
}

/// A text's words as they were written.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) fn as_written(text: &Text) -> String {
    text.replace(WORD_JOINER, "")
}
