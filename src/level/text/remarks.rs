//! Tells what people write under a board, such as its answer, from more rows.

use super::{
    lists::is_listed,
    titles::{could_be_row, is_all_cells, is_cell, is_worded, longest_run_of_cells},
};
use crate::level::rows::{cells, words};

/// Whether a line under a board that is known to be whole has a row's cells in it.
pub(super) fn is_extra_row(line: &str, width: usize) -> bool {
    let is_packed_row = |word: &str| {
        let is_no_number = word.starts_with('0') && word.len() > 1;
        is_all_cells(word) && (word.len() == width || is_no_number)
    };
    match words(line).count() {
        1 => words(line).all(is_packed_row),
        _ if is_worded(line) => longest_run_of_cells(line) >= width.clamp(2, 3),
        _ => longest_run_of_cells(line) >= 2,
    }
}

/// With no size line, whether a board ends before this line. In doubt it is a row, and so is read
/// or refused. `height` counts the rows so far, which are like `first`.
pub(super) fn ends_board(line: &str, first: &str, height: usize) -> bool {
    // A large board's rows must not each cost a count of the first one's cells.
    if line.len() == first.len()
        && !is_worded(line)
        && words(line).nth(1).is_some() == words(first).nth(1).is_some()
    {
        return false;
    }
    let width = cells(first).count();
    if is_listed(first) {
        return !is_listed(line) && !is_extra_row(line, width);
    }
    // Under a square, words that are too few or too many for a row, and hardly any of them cells.
    let is_prose = words(line).any(|word| word.chars().count() > 1 && !is_all_cells(word))
        && words(line).filter(|word| is_cell(word)).count() < 2;
    if height == width && is_prose && ![1, width].contains(&words(line).count()) {
        return true;
    }
    if is_worded(line) {
        // A word for each cell is a row, unless it has a label or a number that no cell could be.
        let has_long_number = line.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() > 1);
        let fills_a_row = words(line).count() == width && !line.contains(':') && !has_long_number;
        return !fills_a_row && !could_be_row(line, first);
    }
    // One digit could be a row that was cut short, unless the board is square without it.
    let is_answer = |word: &str| word.parse::<u64>().is_ok() && (word.len() > 1 || height == width);
    let is_spaced = words(first).nth(1).is_some();
    is_spaced
        && words(line).nth(1).is_none()
        && words(line).all(is_answer)
        && !is_extra_row(line, width)
}

pub(super) fn has_shark(row: &str) -> bool {
    cells(row).any(|cell| matches!(cell, "9" | "S" | "s"))
}
