//! Small helpers for messages.

use std::fmt::Display;

/// A number with its noun: "1 cell", "3 cells".
pub(crate) fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let plural = if number == N::from(1) { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// At most `limit` characters of someone's text, on one line and safe to print to a terminal.
pub(crate) fn cropped(text: &str, limit: usize) -> String {
    let mut chars = text.chars().map(|c| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    });
    let mut shown: String = chars.by_ref().take(limit).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}

/// The option that `word` is most likely a misspelling of.
pub(crate) fn similar<'a>(
    word: &str,
    options: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = cropped(word, 40).to_lowercase();
    let likeness = |option: &str| {
        strsim::jaro_winkler(&word, option) + f64::from(word.len() > 3 && option.contains(&word))
    };
    let best = options.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|option| likeness(option) > 0.8)
}

/// A time that may still be being worked out.
pub(crate) fn time_or_dots(seconds: Option<u64>) -> String {
    seconds.map_or("…".to_owned(), |seconds| format!("{seconds} s"))
}
