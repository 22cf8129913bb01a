//! Tells the lines of a board from prose. In doubt a line is a row, and so is read or refused.

use crate::level::{
    ron::tokens::looks_like_ron,
    rows::{cells, words},
    share::link::linked_level,
};

/// A line with one of these is a title, even when it has as many words as a row has cells.
const TITLE_WORDS: &str = "sample input example test case level board problem boj \
    예제 입력 반례 테스트 케이스 문제 레벨 백준";
/// What people write in a spreadsheet's cells in place of symbols.
const TILE_WORDS: &str = "water empty rock wall fish shark 물 빈칸 바위 벽 물고기 상어";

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

/// Whether a worded line above rows of this width could be one more of them.
pub(crate) fn could_be_row(line: &str, width: usize) -> bool {
    let count = words(line).count();
    if count == 1 {
        let length = cells(line).count();
        return length == width || letters(line) * 2 <= length || names_tiles(line);
    }
    let has_packed_row = words(line).any(|word| word.len() == width && is_all_cells(word));
    let fits_with_a_cell = count == width && words(line).any(is_cell);
    is_mostly_single_characters(line)
        || longest_run_of_cells(line) >= 2
        || names_tiles(line)
        || ((has_packed_row || fits_with_a_cell) && !has_title_word(line))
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
                || names_tiles(line)
        }
    }
}

fn letters(text: &str) -> usize {
    text.chars().take(200).filter(|c| c.is_alphabetic() && !matches!(c, 'S' | 's')).count()
}

fn is_all_cells(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit() || b".#Ss".contains(&byte))
}

fn is_cell(word: &str) -> bool {
    word.len() == 1 && is_all_cells(word)
}

fn is_mostly_single_characters(line: &str) -> bool {
    words(line).filter(|word| word.chars().count() == 1).count() * 2 > words(line).count()
}

fn longest_run_of_cells(line: &str) -> usize {
    let (mut longest, mut run) = (0, 0);
    for word in words(line) {
        run = if is_cell(word) { run + 1 } else { 0 };
        longest = longest.max(run);
    }
    longest
}

fn names_tiles(line: &str) -> bool {
    let is_tile = |word: &str| TILE_WORDS.split(' ').any(|tile| word.eq_ignore_ascii_case(tile));
    words(line).nth(1).is_some() && words(line).all(|word| is_cell(word) || is_tile(word))
}

fn has_title_word(line: &str) -> bool {
    let line = line.to_lowercase();
    TITLE_WORDS.split(' ').any(|word| line.contains(word))
}
