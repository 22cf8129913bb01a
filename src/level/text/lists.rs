//! A board that a program printed as a list of lists, however it was broken into lines.

use super::titles::is_worded;
use crate::words::offset_of;

pub(super) const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];

/// The lines of a text, with each list inside a list as a line of its own.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let nested = nested_lists(text).unwrap_or(&text[text.len()..]);
    let (above, rest) = text.split_at(offset_of(nested, text));
    // Words before it on its line, such as `int board[4][4] =`, only name it.
    let (earlier, before) = above.rsplit_once('\n').unwrap_or(("", above));
    let above = if !nested.is_empty() && is_worded(before) { earlier } else { above };
    let (above, below) = (above.lines(), rest[nested.len()..].lines());
    above.flat_map(side_by_side).chain(innermost(nested)).chain(below.flat_map(side_by_side))
}

fn innermost(lists: &str) -> impl Iterator<Item = &str> + Clone {
    lists.split_inclusive(CLOSERS).filter_map(|row| Some(&row[row.rfind(OPENERS)?..]))
}

/// The lists on a line such as `[0, 9], [1, 0]`, or else the line itself.
fn side_by_side(line: &str) -> impl Iterator<Item = &str> + Clone {
    let has_lists = is_listed(line.trim_start())
        && !is_worded(line)
        && !line.contains("//")
        && innermost(line).nth(1).is_some();
    innermost(if has_lists { line } else { "" }).chain((!has_lists).then_some(line))
}

pub(super) fn is_listed(line: &str) -> bool {
    line.starts_with(OPENERS)
}

fn nested_lists(text: &str) -> Option<&str> {
    // Looking for one character is far quicker, and a large board has none.
    if !OPENERS.iter().any(|&opener| text.contains(opener)) {
        return None;
    }
    let is_outer = |&start: &usize| {
        let Some(inner) = text[start + 1..].trim_start().strip_prefix(OPENERS) else {
            return false;
        };
        !inner.starts_with(|c: char| c.is_alphabetic() && !matches!(c, 'S' | 's'))
    };
    let start = text.match_indices(OPENERS).map(|(start, _)| start).find(is_outer)?;
    let line_above = text[..start].rsplit('\n').next().unwrap_or_default();
    if line_above.contains("//") {
        return None;
    }
    let mut depth = 0;
    for (at, character) in text[start..].char_indices() {
        depth += i64::from(OPENERS.contains(&character)) - i64::from(CLOSERS.contains(&character));
        if depth == 0 {
            return Some(&text[start..=start + at]);
        }
    }
    Some(&text[start..])
}
