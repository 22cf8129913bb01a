//! Other people's text: cropping it, and guessing what it meant.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Someone's text on one line, with nothing in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| match (c.is_control(), c.is_whitespace()) {
        (true, true) => ' ',
        (true, false) => char::REPLACEMENT_CHARACTER,
        (false, _) => c,
    };
    with_whole_syllables(text).chars().map(shown).collect()
}

/// macOS saves a file's name with each Hangul syllable taken apart.
pub(crate) fn with_whole_syllables(text: &str) -> Cow<'_, str> {
    let is_jamo = |character| ('\u{1100}'..='\u{11FF}').contains(&character);
    if text.contains(is_jamo) { text.nfc().collect::<String>().into() } else { text.into() }
}

/// At most `limit` characters of someone's text, [`printable`] and with plain spaces.
pub(crate) fn cropped(text: &str, limit: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let mut shown: String = chars.by_ref().take(limit).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    printable(&shown)
}

/// The option that `word` is most likely a misspelling of.
pub(crate) fn similar<'a>(
    word: &str,
    options: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = cropped(word, 40).to_lowercase();
    let likeness = |option: &str| match option.contains(&word) {
        true if word.len() > 3 => 2.0,
        _ => strsim::jaro_winkler(&word, option),
    };
    // Of those that are equally like it, the first.
    let best = options.into_iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    best.filter(|option| likeness(option) > 0.8)
}

/// Where a slice of a text starts in it.
pub(crate) fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}
