//! Writes levels in both formats.

use super::{limits::VERSION, model::Level};
use crate::rules::{Cell, SharkState, Size, Tile};

/// Why a level cannot be written in the original text format.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum NotText {
    NotSquare(Size),
    Rock(Cell),
    SharkSize(u32),
}

/// Tidy RON, a row per line.
pub(crate) fn ron(level: &Level) -> String {
    let mut text = format!("Level(\n    version: {VERSION},\n");
    let mut field = |name, value| text += &format!("    {name}: {value},\n");
    field("name", quoted(&level.name));
    if !level.description.is_empty() {
        field("description", quoted(&level.description));
    }
    if level.shark.size != SharkState::USUAL_SIZE {
        field("shark_size", level.shark.size.to_string());
    }
    if let Some(seconds) = level.expected_seconds {
        field("expected_seconds", seconds.to_string());
    }
    text += "    rows: [\n";
    text.extend(rows(level, '.', 'S').map(|row| format!("        \"{row}\",\n")));
    text + "    ],\n)\n"
}

/// Exactly the original problem's input.
pub(crate) fn text(level: &Level) -> Result<String, NotText> {
    let size = level.board.size();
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

fn quoted(text: &str) -> String {
    // Serialising a string to a string cannot fail.
    ron::to_string(text).unwrap_or_default()
}

fn rows(level: &Level, water: char, shark: char) -> impl Iterator<Item = String> {
    let size = level.board.size();
    let symbol = move |cell| match level.board.tile(cell) {
        _ if cell == level.shark.cell => shark,
        Tile::Water => water,
        Tile::Rock => '#',
        fish => char::from(b'0' + fish.code()),
    };
    (0..size.rows).map(move |row| {
        (0..size.cols).flat_map(|col| [' ', symbol(Cell::new(row, col))]).skip(1).collect()
    })
}
