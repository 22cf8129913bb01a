//! Rows of cells to a board. Both formats read their cells here.

use super::{ExcerptLabel, Fault, Report, limits::MAX_SIDE, model::Level};
use crate::{
    rules::{Board, Size, Tile},
    words::cropped,
};

/// Whether a character only stands between cells. Spreadsheets quote cells, programs print them in
/// brackets, and web pages add invisible spaces.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '"' | '\'' | '[' | ']' | '{' | '}' | '\u{200B}' | '\u{FEFF}')
}

pub(super) fn words(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(is_separator).filter(|word| !word.is_empty())
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}

/// A row's cells: its words, or its characters when it is packed into one word.
pub(super) fn cells(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    match words(row).nth(1) {
        Some(_) => Box::new(words(row)),
        None => Box::new(words(row).flat_map(characters)),
    }
}

/// What a spreadsheet would have put between this row's cells.
pub(super) fn delimiters(row: &str) -> &'static [char] {
    if row.contains([',', ';']) {
        &[',', ';']
    } else if row.trim().contains('\t') {
        &['\t']
    } else {
        &[]
    }
}

/// Not a [`Tile::code`]: the shark, or a mistake.
const NOT_A_TILE: u8 = u8::MAX;

/// Written without a table so that whole rows of it vectorise.
fn tile_code(symbol: u8) -> u8 {
    match symbol {
        b'0'..=b'6' => symbol - b'0',
        b'.' => Tile::Water.code(),
        b'#' => Tile::Rock.code(),
        _ => NOT_A_TILE,
    }
}

struct Row<'a> {
    place: &'a str,
    width: usize,
}

/// A board being read. Every `&str` is a slice of the source, so that faults can point at it.
#[derive(Default)]
pub(super) struct Rows<'a> {
    codes: Vec<u8>,
    rows: Vec<Row<'a>>,
    /// The first shark's index in `codes`, and its place.
    shark: Option<(usize, &'a str)>,
    /// How many blank spreadsheet columns the first row has on its left.
    margin: Option<usize>,
    /// Whether some row or cell could not be read, and so may have held the shark.
    incomplete: bool,
}

impl<'a> Rows<'a> {
    /// Adds a row written as text. `None` means that reading should stop.
    pub fn push_text(&mut self, row: &'a str, report: &mut Report) -> Option<()> {
        if self.push_tidy(row) {
            return Some(());
        }
        self.push_cells(row, cells(row).map(|cell| (cell, cell)), report)?;
        self.check_blank_cells(row, report);
        Some(())
    }

    /// Adds a row of `(symbol, place)` cells. `None` means that reading should stop.
    pub fn push_cells<'s>(
        &mut self,
        row: &'a str,
        cells: impl Iterator<Item = (&'s str, &'a str)>,
        report: &mut Report,
    ) -> Option<()> {
        let start = self.codes.len();
        for (symbol, place) in cells {
            if self.codes.len() - start == MAX_SIDE || self.rows.len() == MAX_SIDE {
                return report.fail(Fault::SideTooLong, place);
            }
            let tile = self.read_cell(symbol, place, report);
            self.codes.push(tile.code());
            if report.is_full() {
                return None;
            }
        }
        self.rows.push(Row { place: row, width: self.codes.len() - start });
        Some(())
    }

    pub fn note_unread_row(&mut self) {
        self.incomplete = true;
    }

    /// The quick way through nearly every row of a large board: packed or singly spaced, all tiles.
    fn push_tidy(&mut self, row: &'a str) -> bool {
        let start = self.codes.len();
        let bytes = row.as_bytes();
        if bytes.len() > 2 * MAX_SIDE || self.rows.len() == MAX_SIDE {
            return false;
        }
        match bytes.as_chunks() {
            (pairs @ [[_, b' '], ..], &[last]) => {
                let code = |&[symbol, gap]: &[u8; 2]| {
                    if gap == b' ' { tile_code(symbol) } else { NOT_A_TILE }
                };
                self.codes.extend(pairs.iter().map(code));
                self.codes.push(tile_code(last));
            }
            _ => self.codes.extend(bytes.iter().map(|&symbol| tile_code(symbol))),
        }
        let width = self.codes.len() - start;
        let tidy = width <= MAX_SIDE && !self.codes[start..].contains(&NOT_A_TILE);
        if tidy {
            self.rows.push(Row { place: row, width });
        } else {
            self.codes.truncate(start);
        }
        tidy
    }

    fn read_cell(&mut self, symbol: &str, place: &'a str, report: &mut Report) -> Tile {
        let fault = match *symbol.as_bytes() {
            [b'S' | b's' | b'9'] => {
                match self.shark {
                    None => self.shark = Some((self.codes.len(), place)),
                    Some((_, first)) => report.add_labelled(
                        Fault::SecondShark,
                        &[
                            (first, Some(ExcerptLabel::FirstShark)),
                            (place, Some(ExcerptLabel::AnotherShark)),
                        ],
                    ),
                }
                return Tile::Water;
            }
            [byte] if tile_code(byte) != NOT_A_TILE => return Tile::from_code(tile_code(byte)),
            [digit @ (b'7' | b'8')] => Fault::FishTooBig(digit.into()),
            _ if symbol.bytes().all(|byte| byte.is_ascii_digit()) => {
                Fault::LongCell(cropped(symbol, 12))
            }
            _ => Fault::UnknownCell(cropped(symbol, 12)),
        };
        report.add(fault, place);
        self.incomplete = true;
        Tile::Water
    }

    /// Skipping a spreadsheet's blank cell would shift the row, unless the whole column is blank.
    fn check_blank_cells(&mut self, row: &'a str, report: &mut Report) {
        let inner = row.trim_matches(is_separator);
        let left = &row[..row.len() - row.trim_start_matches(is_separator).len()];
        let margin = left.matches(delimiters(row)).count();
        if let Some(blank) = inner
            .split(delimiters(row))
            .find(|field| words(field).next().is_none())
            .filter(|_| !inner.is_empty())
        {
            report.add(Fault::BlankCell, blank);
        } else if *self.margin.get_or_insert(margin) != margin {
            report.add(Fault::BlankCell, left);
        }
    }

    pub fn has_shark(&self) -> bool {
        self.shark.is_some()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Among widths that are equally common, the one that comes first.
    fn commonest_width(&self) -> usize {
        let mut counts = vec![0; MAX_SIDE + 1];
        for row in &self.rows {
            counts[row.width] += 1;
        }
        self.rows.iter().rev().map(|row| row.width).max_by_key(|&width| counts[width]).unwrap_or(0)
    }

    /// Checks the board as a whole. Without a `width`, the commonest one is taken as meant.
    pub fn finish(
        self,
        name: &str,
        width: Option<usize>,
        place: &str,
        report: &mut Report,
    ) -> Option<Level> {
        let cols = width.unwrap_or_else(|| self.commonest_width());
        if self.codes.is_empty() {
            return if self.incomplete { None } else { report.fail(Fault::NoCells, place) };
        }
        for row in self.rows.iter().filter(|row| row.width != cols) {
            report.add(Fault::Ragged { expected: cols, found: row.width }, row.place);
        }
        let Some((shark, _)) = self.shark else {
            return if self.incomplete { None } else { report.fail(Fault::NoShark, place) };
        };
        let size = Size::new(self.rows.len(), cols);
        (size.area() == self.codes.len())
            .then(|| Level::new(name, Board::from_codes(size, self.codes), size.cell(shark)))
    }
}
