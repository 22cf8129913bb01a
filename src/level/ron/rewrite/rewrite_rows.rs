//! Changes the cells that differ, and writes any new row the way that its neighbour is written.

use super::{
    outline::{Element, items},
    patch::TextPatch,
};
use crate::{
    level::{Level, rows::cells, write::symbol},
    rules::Cell,
    words::offset_of,
};

/// A row as its author wrote it.
struct Written<'a> {
    item: Element<'a>,
    /// Slices of the source. There are none if the row has escapes.
    cells: Vec<&'a str>,
    is_list: bool,
}

/// The author's symbols.
#[derive(Clone, Copy)]
struct Symbols {
    water: char,
    shark: char,
}

pub(super) fn rewrite_rows(field: &Element, old: &Level, new: &Level, patch: &mut TextPatch) {
    let rows: Vec<_> = items(field.text, "[").into_iter().map(Written::new).collect();
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return;
    };
    let symbols = Symbols::used_in(&rows);
    let (before, after) = (symbols.rows_of(old), symbols.rows_of(new));
    let (added_above, cut_above) = match after.len().checked_sub(before.len()) {
        Some(_) => (best_offset(&before, &after), 0),
        None => (0, best_offset(&after, &before)),
    };
    let gap = rows.iter().find_map(Written::gap);

    for wanted in &after[..added_above] {
        patch.insert_before(&first.item, &first.in_its_style(wanted, gap));
    }
    for (index, (row, had)) in rows.iter().zip(&before).enumerate() {
        match (index + added_above).checked_sub(cut_above).and_then(|index| after.get(index)) {
            None => patch.remove(&row.item),
            Some(wanted) if wanted == had => {}
            Some(wanted) if wanted.len() == row.cells.len() => row.repaint(had, wanted, patch),
            Some(wanted) => patch.replace(row.item.text, &row.in_its_style(wanted, gap)),
        }
    }
    let below = after.iter().skip(added_above + before.len());
    let below: Vec<_> = below.map(|wanted| last.in_its_style(wanted, gap)).collect();
    if !below.is_empty() {
        patch.append(&last.item, &below);
    }
}

/// Where `few` fits best among `many`, so that a row keeps the comment beside it.
fn best_offset(few: &[String], many: &[String]) -> usize {
    // The sides may have grown too.
    let same = |a: &String, b: &String| a.trim_matches(['.', '0']) == b.trim_matches(['.', '0']);
    let fit = |&offset: &usize| few.iter().zip(&many[offset..]).filter(|(a, b)| same(a, b)).count();
    (0..=many.len() - few.len()).rev().max_by_key(fit).unwrap_or(0)
}

impl Symbols {
    fn used_in(rows: &[Written]) -> Self {
        let used = |options: &[char]| {
            let mut cells = rows.iter().flat_map(|row| &row.cells);
            cells.find_map(|cell| {
                cell.trim_matches(['"', '\'']).matches(options).next()?.parse().ok()
            })
        };
        let shark = used(&['S', 's', '9']).unwrap_or('S');
        Self { water: used(&['.', '0']).unwrap_or(if shark == '9' { '0' } else { '.' }), shark }
    }

    fn rows_of(self, level: &Level) -> Vec<String> {
        let size = level.board.size();
        let at = |row, col| symbol(level, Cell::new(row, col), self.water, self.shark);
        (0..size.rows).map(|row| (0..size.cols).map(|col| at(row, col)).collect()).collect()
    }
}

impl<'a> Written<'a> {
    fn new(item: Element<'a>) -> Self {
        let is_list = item.text.starts_with('[');
        let cells = match (item.text.find('"'), item.text.rfind('"')) {
            _ if is_list => items(item.text, "[").into_iter().map(|cell| cell.text).collect(),
            (Some(open), Some(close)) if open < close && !item.text.contains('\\') => {
                cells(&item.text[open + 1..close]).collect()
            }
            _ => Vec::new(),
        };
        Self { item, cells, is_list }
    }

    fn repaint(&self, had: &str, wanted: &str, patch: &mut TextPatch) {
        for (cell, (had, wanted)) in self.cells.iter().zip(had.chars().zip(wanted.chars())) {
            if had != wanted {
                patch.replace(cell, &self.spell(wanted, cell));
            }
        }
    }

    /// A symbol, written the way that the cell `like` is.
    fn spell(&self, symbol: char, like: &str) -> String {
        match (like.chars().next(), symbol) {
            _ if !self.is_list => symbol.into(),
            (Some(quote @ ('"' | '\'')), _) => format!("{quote}{symbol}{quote}"),
            (_, '#') => "\"#\"".to_owned(),
            (_, '.') => "0".to_owned(),
            _ => symbol.into(),
        }
    }

    /// What stands between the first two cells of a row of text.
    fn gap(&self) -> Option<&'a str> {
        let (false, [first, second, ..]) = (self.is_list, self.cells.as_slice()) else {
            return None;
        };
        let text = self.item.text;
        Some(&text[offset_of(first, text) + first.len()..offset_of(second, text)])
    }

    /// Another row with this one's brackets, padding and gaps.
    fn in_its_style(&self, row: &str, usual_gap: Option<&str>) -> String {
        let text = self.item.text;
        let like = self.cells.first().copied().unwrap_or_default();
        let spelled: Vec<_> = row.chars().map(|symbol| self.spell(symbol, like)).collect();
        match self.cells.last() {
            _ if self.is_list => {
                let is_tight = self.cells.len() > 1 && !text.contains(", ");
                format!("[{}]", spelled.join(if is_tight { "," } else { ", " }))
            }
            Some(last) => {
                let opening = &text[..offset_of(like, text)];
                let closing = &text[offset_of(last, text) + last.len()..];
                let gap = self.gap().or(usual_gap).unwrap_or(" ");
                format!("{opening}{}{closing}", spelled.join(gap))
            }
            None => format!("\"{}\"", spelled.join(" ")),
        }
    }
}
