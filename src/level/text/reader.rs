//! Reads the original text format: a size line, then rows of numbers.

use super::titles::{could_be_row, is_worded, without_comment};
use crate::level::{
    ExcerptLabel, Fault, Level, Report,
    limits::MAX_SIDE,
    rows::{Rows, cells, delimiters, is_separator, words},
};

const MARKDOWN_FENCE: &str = "```";

pub(crate) fn read(text: &str, name: &str, report: &mut Report) -> Option<Level> {
    // Tabs are kept, since one may stand for a spreadsheet's blank cell.
    let all_lines = text.lines().map(|line| without_comment(line).trim_matches([' ', '\r']));
    let lines = all_lines.clone().filter(|line| !is_blank(line));
    let mut lines = lines.clone().skip(title_lines(lines));
    let Some(first) = lines.next() else {
        let place = text.trim();
        return report.fail(if place.is_empty() { Fault::Empty } else { Fault::NoCells }, place);
    };
    let (second, third) = (lines.clone().next(), lines.clone().nth(1));

    if is_size_line(first, second) {
        let side = read_side(first.trim_matches(is_separator), report)?;
        return match (second, third) {
            (Some(line), None) if words(line).count() == side * side => {
                read_one_line(words(line), side, name, report)
            }
            _ => read_square(first, side, lines, name, report),
        };
    }
    if second.is_none() && words(first).nth(1).is_some() && words(first).all(is_number) {
        let mut numbers = words(first);
        let size = numbers.next()?;
        let found = numbers.clone().count();
        let side = if size == "0" { 0 } else { read_side(size, report)? };
        if side * side != found {
            return report.fail(Fault::OneLine { found: found + 1 }, first);
        }
        return read_one_line(numbers, side, name, report);
    }
    // With no size line to count the rows, a spreadsheet's blank one must not vanish from among them.
    let (mut rows, mut blank_row) = (Rows::default(), None);
    let delimiters = delimiters(first);
    for line in all_lines.skip_while(|line| !std::ptr::eq(*line, first)) {
        if is_blank(line) {
            blank_row = blank_row.or(line.contains(delimiters).then_some(line));
            continue;
        }
        if let Some(row) = blank_row.take() {
            report.add(Fault::BlankCell, row);
        }
        rows.push_text(line, report)?;
    }
    rows.finish(name, None, first, report)
}

fn read_square<'a>(
    size_line: &str,
    side: usize,
    mut lines: impl Iterator<Item = &'a str>,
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
    if let Some(extra) = lines.next() {
        let fault = Fault::TooManyRows { expected: side, found: side + 1 + lines.count() };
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
    name: &str,
    report: &mut Report,
) -> Option<Level> {
    let start = numbers.clone().next()?;
    let mut rows = Rows::default();
    for _ in 0..side {
        rows.push_cells(start, numbers.by_ref().take(side).map(|cell| (cell, cell)), report)?;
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
    if !is_number(number) {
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
