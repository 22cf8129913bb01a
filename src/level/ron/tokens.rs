//! RON as tokens, for what the parser cannot tell: where its comments and its values are.

use crate::words::offset_of;

/// Splits RON into comments, strings, words and single marks. It accepts any text.
pub(crate) fn tokens(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let length = if rest.starts_with("//") {
            rest.find('\n')
        } else if rest.starts_with("/*") {
            block_comment_length(rest)
        } else if first == '"' {
            string_length(rest)
        } else if let Some(hashes) = raw_string_hashes(rest) {
            let (open, close) = (hashes.len() + 2, format!("\"{hashes}"));
            rest[open..].find(&close).map(|inner| open + inner + close.len())
        } else if is_word(first) {
            rest.find(|c| !is_word(c))
        } else {
            Some(first.len_utf8())
        };
        let (token, after) = rest.split_at(length.unwrap_or(rest.len()));
        rest = after;
        Some(token)
    })
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

/// The tokens that are not comments.
pub(crate) fn code(text: &str) -> impl Iterator<Item = &str> + Clone {
    tokens(text).filter(|token| !is_comment(token))
}

fn raw_string_hashes(text: &str) -> Option<&str> {
    let after = text.strip_prefix('r')?;
    let (hashes, rest) = after.split_at(after.len() - after.trim_start_matches('#').len());
    rest.starts_with('"').then_some(hashes)
}

fn string_length(text: &str) -> Option<usize> {
    let escaped =
        |at: usize| text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    text.match_indices('"').skip(1).find(|&(at, _)| !escaped(at)).map(|(at, _)| at + 1)
}

fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    Some(at)
}

pub(crate) fn looks_like_ron(text: &str) -> bool {
    match code(below_hash_comments(text)).take(4).collect::<Vec<_>>()[..] {
        ["Level", "(", ..] | ["#", "!", "[", ..] => true,
        // Lists as a program prints them.
        ["[" | "{", "[" | "{", ..] | [_, "(", "[", "["] => false,
        ["{", first, ..] if first.starts_with(|c: char| c.is_ascii_digit()) => false,
        // A title such as `Sample (answer: 14)` starts the same way, but no list follows it.
        ["(" | "{", ..] | ["[", "(", ..] | [_, "(" | "{", ..] | ["rows" | "version", ":", ..] => {
            text.contains('[') || text.contains("version")
        }
        _ => false,
    }
}

/// RON has no such comments, but should say so itself.
fn below_hash_comments(mut text: &str) -> &str {
    while let Some(hash @ "#") = code(text).next() {
        match text[offset_of(hash, text)..].split_once('\n') {
            Some((line, below)) if !line.starts_with("#![") => text = below,
            _ => break,
        }
    }
    text
}

pub(crate) fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| is_comment(token))
}
