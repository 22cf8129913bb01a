//! Tells the lines of a board from prose. In doubt a line is a row, and so is read or refused.

use crate::level::{
    ron::tokens::looks_like_ron,
    rows::{cells, delimiters, words},
    share::link::linked_level,
};

/// Whether a text has RON or a code in it, or any line that could be a row.
pub(crate) fn could_hold_a_level(text: &str) -> bool {
    let has_ron = looks_like_ron(text) || text.contains("Level(") || text.contains("rows:");
    let is_linked = linked_level(text, "").is_some();
    has_ron || is_linked || text.lines().map(without_comment).any(could_be_any_row)
}

pub(crate) fn without_comment(line: &str) -> &str {
    // Looking for one character is far quicker, and a large board has none.
    if !line.contains('/') {
        return line;
    }
    line.split_once("//").map_or(line, |(row, _comment)| row)
}

/// Whether a line has letters that no cell is written with.
pub(crate) fn is_worded(line: &str) -> bool {
    letters(line) > 0
}

/// Whether a worded line could be one more row like the one `below` it.
pub(crate) fn could_be_row(line: &str, below: &str) -> bool {
    let (count, width) = (words(line).count(), cells(below).count());
    if count == 1 {
        let length = cells(line).count();
        return length == width || letters(line) * 2 <= length;
    }
    let is_packed_row = |word: &str| word.len() == width && is_all_cells(word);
    let is_part_of_row = |word: &str| is_packed_row(word) || (count == width && is_cell(word));
    // A title ends in its number, as `Sample Input 1` does. After a colon comes a labelled row.
    let may_end_in_number = !line.contains(':') && words(below).nth(1).is_some();
    let is_numbered =
        |index: usize, word: &str| index + 1 == count && (may_end_in_number || is_cell(word));
    let repeats_a_word = || words(line).zip(words(line).skip(1)).any(|(word, next)| word == next);
    is_mostly_single_characters(line)
        || longest_run_of_cells(line) >= 2
        || (count == width && (is_spreadsheet_row(line) || repeats_a_word()))
        || words(line)
            .enumerate()
            .any(|(index, word)| is_part_of_row(word) && !is_numbered(index, word))
}

/// One word to a cell, whatever the words are.
fn is_spreadsheet_row(line: &str) -> bool {
    let fields = line.split(delimiters(line));
    fields.clone().count() > 1 && fields.into_iter().all(|field| !field.trim().contains(' '))
}

/// The same question with no rows to compare with.
fn could_be_any_row(line: &str) -> bool {
    match words(line).count() {
        0 => false,
        1 => cells(line).filter(|cell| is_cell(cell)).count() * 2 > cells(line).count(),
        _ => {
            (is_mostly_single_characters(line) && line.contains(char::is_alphanumeric))
                || words(line).take(2).all(is_cell)
                || longest_run_of_cells(line) >= 3
                || (is_spreadsheet_row(line) && words(line).any(is_cell))
        }
    }
}

fn letters(text: &str) -> usize {
    text.chars().take(200).filter(|c| c.is_alphabetic() && !matches!(c, 'S' | 's')).count()
}

pub(super) fn is_all_cells(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit() || b".#Ss".contains(&byte))
}

pub(super) fn is_cell(word: &str) -> bool {
    word.len() == 1 && is_all_cells(word)
}

fn is_mostly_single_characters(line: &str) -> bool {
    words(line).filter(|word| word.chars().count() == 1).count() * 2 > words(line).count()
}

pub(super) fn longest_run_of_cells(line: &str) -> usize {
    let (mut longest, mut run) = (0, 0);
    for word in words(line) {
        run = if is_cell(word) { run + 1 } else { 0 };
        longest = longest.max(run);
    }
    longest
}
