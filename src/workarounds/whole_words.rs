//! Korean is read by the word, so its words are joined with a character that no line breaks at.
//!
//! For Bevy 0.19: "`LineBreak` has no keep-all, so a line breaks between any two syllables."

/// It draws nothing, and no line may break at it.
pub(crate) const WORD_JOINER: char = '\u{2060}';
pub(crate) fn is_hangul(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11FF}' | '\u{3130}'..='\u{318F}' | '가'..='힣')
}

pub(crate) fn with_whole_words(text: String) -> String {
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
