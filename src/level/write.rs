//! Writes levels in both formats.

use super::{model::Level, pack::Pack};
use crate::rules::{Cell, SharkState, Size, Tile};

/// Why a level cannot be written in the original text format.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum NotText {
    NotSquare(Size),
    Rock(Cell),
    SharkSize(u32),
    Prize,
}

/// A field other than `rows`.
#[derive(PartialEq)]
pub(super) struct WrittenField {
    pub name: &'static str,
    /// As RON, or `None` if the level has no use for the field.
    pub value: Option<String>,
}

/// In the order that they are written.
pub(super) fn fields(level: &Level) -> [WrittenField; 9] {
    let words = |text: &str| (!text.is_empty()).then(|| quoted(text));
    let number = |number: Option<u64>| number.map(|number| number.to_string());
    let shark_size = Some(level.shark.size).filter(|&size| size != SharkState::USUAL_SIZE);
    [
        WrittenField { name: "version", value: number(Some(level.version())) },
        WrittenField { name: "name", value: Some(quoted(&level.name)) },
        WrittenField { name: "author", value: words(&level.author) },
        WrittenField { name: "description", value: words(&level.description) },
        WrittenField { name: "hint", value: words(&level.hint) },
        WrittenField { name: "shark_size", value: number(shark_size.map(u64::from)) },
        WrittenField { name: "prize", value: level.prize.map(|cell| cell.to_string()) },
        WrittenField { name: "expected_seconds", value: number(level.expected_seconds) },
        WrittenField { name: "expected_best", value: number(level.expected_best) },
    ]
}

/// Tidy RON, a row per line.
pub(crate) fn ron(level: &Level) -> String {
    let mut text = "Level(\n".to_owned();
    for WrittenField { name, value } in fields(level) {
        if let Some(value) = value {
            text += &format!("    {name}: {value},\n");
        }
    }
    text += "    rows: [\n";
    text.extend(rows(level, '.', 'S').map(|row| format!("        \"{row}\",\n")));
    text + "    ],\n)\n"
}

/// A `pack.ron` that lists no levels, so that they go by their files' names.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn pack_ron(pack: &Pack) -> String {
    let fields =
        [("name", &pack.name), ("author", &pack.author), ("description", &pack.description)];
    let used = fields.into_iter().filter(|(_, words)| !words.is_empty());
    let lines: String =
        used.map(|(name, words)| format!("    {name}: {},\n", quoted(words))).collect();
    format!("Pack(\n{lines})\n")
}

/// Exactly the original problem's input.
pub(crate) fn text(level: &Level) -> Result<String, NotText> {
    let size = level.board.size();
    if level.prize.is_some() {
        return Err(NotText::Prize);
    }
    if size.rows != size.cols {
        return Err(NotText::NotSquare(size));
    }
    if let Some(rock) = size.cells().find(|&cell| level.board.tile(cell) == Tile::Rock) {
        return Err(NotText::Rock(rock));
    }
    if level.shark.size != SharkState::USUAL_SIZE {
        return Err(NotText::SharkSize(level.shark.size));
    }
    Ok([size.rows.to_string()]
        .into_iter()
        .chain(rows(level, '0', '9'))
        .map(|line| line + "\n")
        .collect())
}

/// Escapes only what would end the string, or could not be seen for what it is.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if c == '"' || c == '\\' || c.is_control() || reorders_text {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}

pub(super) fn symbol(level: &Level, cell: Cell, water: char, shark: char) -> char {
    match level.board.tile(cell) {
        _ if cell == level.shark.cell => shark,
        Tile::Water => water,
        Tile::Rock => '#',
        fish => char::from(b'0' + fish.code()),
    }
}

fn rows(level: &Level, water: char, shark: char) -> impl Iterator<Item = String> {
    let size = level.board.size();
    (0..size.rows).map(move |row| {
        let symbols = (0..size.cols).map(|col| symbol(level, Cell::new(row, col), water, shark));
        symbols.flat_map(|symbol| [' ', symbol]).skip(1).collect()
    })
}
