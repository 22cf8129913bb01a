//! Reads the original text format: a size line, then rows of numbers.

use super::{
    lists::{self, is_listed},
    remarks::{ends_board, has_shark, is_extra_row},
    titles::{could_be_row, is_worded, without_comment},
};
use crate::level::{
    ExcerptLabel, Fault, Level, Report,
    limits::MAX_SIDE,
    rows::{Rows, cells, delimiters, is_separator, words},
};

const MARKDOWN_FENCE: &str = "```";

pub(crate) fn read(text: &str, name: &str, report: &mut Report) -> Option<Level> {
    // Tabs are kept, since one may stand for a spreadsheet's blank cell.
    let all_lines = lists::lines(text).map(|line| without_comment(line).trim_matches([' ', '\r']));
    let lines = all_lines.clone().filter(|line| !is_blank(line));
    let mut lines = lines.clone().skip(title_lines(lines));
    let Some(first) = lines.next() else {
        let place = text.trim();
        return report.fail(if place.is_empty() { Fault::Empty } else { Fault::NoCells }, place);
    };
    let second = lines.clone().next();

    if is_size_line(first, second) {
        let side = read_side(first.trim_matches(is_separator), report)?;
        return match second {
            Some(line) if side > 1 && words(line).count() == side * side => {
                read_one_line(words(line), side, lines.skip(1), name, report)
            }
            _ => read_square(first, side, lines, name, report),
        };
    }
    let is_alone = second.is_none_or(|line| ends_board(line, first, 1));
    let is_nested = is_listed(first) && text.matches(lists::OPENERS).nth(1).is_some();
    if is_alone && !is_nested && words(first).nth(1).is_some() && words(first).all(is_number) {
        let mut numbers = words(first);
        let size = numbers.next()?;
        let found = numbers.clone().count();
        let side = if size == "0" { 0 } else { read_side(size, report)? };
        if side * side != found || is_listed(first) {
            return report.fail(Fault::OneLine { found: found + 1 }, first);
        }
        return read_one_line(numbers, side, lines, name, report);
    }
    read_unsized(first, all_lines.skip_while(|line| !std::ptr::eq(*line, first)), name, report)
}

/// `lines` start at `first`, and have the blank ones too.
fn read_unsized<'a>(
    first: &'a str,
    mut lines: impl Iterator<Item = &'a str> + Clone,
    name: &str,
    report: &mut Report,
) -> Option<Level> {
    let (mut rows, mut blank_row) = (Rows::default(), None);
    let (delimiters, width) = (delimiters(first), cells(first).count());
    while let Some(line) = lines.next() {
        // With no size line to count the rows, a spreadsheet's blank one must not vanish from among them.
        if is_blank(line) {
            let is_of_sheet = line.contains(delimiters) && !is_listed(first);
            blank_row = blank_row.or(is_of_sheet.then_some(line));
            continue;
        }
        let below = std::iter::once(line).chain(lines.clone());
        if rows.height() > 0 && ends_board(line, first, rows.height()) {
            if let Some(extra) = extra_row(below, width, &rows, report) {
                report.add(Fault::RowBelowRemark, extra);
                rows.note_unread_row();
            }
            break;
        }
        // A square with a shark in it is a whole board, so another shark is another board's.
        if rows.height() == width
            && rows.has_shark()
            && below.filter(|row| is_extra_row(row, width)).any(has_shark)
        {
            report.add(Fault::SeveralBoards, line);
            break;
        }
        if let Some(row) = blank_row.take() {
            report.add(Fault::BlankCell, row);
        }
        rows.push_text(line, report)?;
    }
    rows.finish(name, None, first, report)
}

/// The first row among the lines below a board. If they hold another board, that is reported instead.
fn extra_row<'a>(
    below: impl Iterator<Item = &'a str> + Clone,
    width: usize,
    rows: &Rows,
    report: &mut Report,
) -> Option<&'a str> {
    let mut extra = below.filter(|line| is_extra_row(line, width));
    let first = extra.clone().next()?;
    if rows.has_shark() && extra.any(has_shark) {
        return report.fail(Fault::SeveralBoards, first);
    }
    Some(first)
}

fn read_square<'a>(
    size_line: &str,
    side: usize,
    mut lines: impl Iterator<Item = &'a str> + Clone,
    name: &str,
    report: &mut Report,
) -> Option<Level> {
    let mut rows = Rows::default();
    for line in lines.by_ref().take(side) {
        rows.push_text(line, report)?;
    }
    if rows.height() < side {
        report.add(Fault::TooFewRows { expected: side, found: rows.height() }, size_line);
        if rows.height() == 0 {
            return None;
        }
    }
    if let Some(extra) = extra_row(lines.clone(), side, &rows, report) {
        let found = side + lines.filter(|line| is_extra_row(line, side)).count();
        let fault = Fault::TooManyRows { expected: side, found };
        report.add_labelled(
            fault,
            &[
                (size_line, Some(ExcerptLabel::SizeLine)),
                (extra, Some(ExcerptLabel::FirstExtraRow)),
            ],
        );
        rows.note_unread_row();
    }
    rows.finish(name, Some(side), size_line, report)
}

fn read_one_line<'a>(
    mut numbers: impl Iterator<Item = &'a str> + Clone,
    side: usize,
    below: impl Iterator<Item = &'a str> + Clone,
    name: &str,
    report: &mut Report,
) -> Option<Level> {
    let start = numbers.clone().next()?;
    let mut rows = Rows::default();
    for _ in 0..side {
        rows.push_cells(start, numbers.by_ref().take(side).map(|cell| (cell, cell)), report)?;
    }
    if let Some(extra) = extra_row(below, side, &rows, report) {
        report.add(Fault::TooManyRows { expected: side, found: side + 1 }, extra);
    }
    rows.finish(name, Some(side), start, report)
}

fn read_side(number: &str, report: &mut Report) -> Option<usize> {
    match number.parse() {
        Ok(0) => report.fail(Fault::NoCells, number),
        Ok(side @ ..=MAX_SIDE) => Some(side),
        _ => report.fail(Fault::SideTooLong, number),
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_blank(line: &str) -> bool {
    // A fence may name a language, but one with cells after it is a row.
    let is_fence = |after: &str| !after.contains(|c: char| c.is_ascii_digit() || ".#".contains(c));
    line.chars().all(is_separator) || line.strip_prefix(MARKDOWN_FENCE).is_some_and(is_fence)
}

/// How many lines stand above the board. Above a size line any words are a title. Without one, a
/// title must not look like a first row with a typo in it.
fn title_lines<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> usize {
    let worded = lines.clone().take_while(|line| is_worded(line)).count();
    let mut below = lines.clone().skip(worded);
    let Some(next) = below.next() else {
        return 0;
    };
    if is_size_line(next, below.next()) {
        return worded;
    }

    lines.take(worded).take_while(|line| !could_be_row(line, next)).count()
}

/// Tells a size line from a packed first row, such as `4321`, by the line under it.
fn is_size_line(line: &str, next: Option<&str>) -> bool {
    let number = line.trim_matches(is_separator);
    if !is_number(number) || is_listed(line) {
        return false;
    }
    let could_be_row =
        number.len() > 1 && !number.contains(['7', '8']) && number.matches('9').count() <= 1;
    match next.filter(|next| words(next).nth(1).is_none()).map(|packed| cells(packed).count()) {
        // `3` over `090`, and `12` over twelve cells.
        Some(width) if number.len() == 1 || number.parse() == Ok(width) => true,
        // `4321` over `0090`, or over a ragged `009`.
        Some(width) => number.len() != width && !could_be_row,
        // Alone or over a spaced row, only a number such as `091` is a row.
        None => !(could_be_row && number.starts_with('0')),
    }
}
