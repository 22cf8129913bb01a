//! Reads the RON format.

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    fields::{
        AUTHOR, DESCRIPTION, EXPECTED_BEST, EXPECTED_SECONDS, HINT, NAME, PRIZE, SHARK_SIZE,
        VERSION_FIELD, parse, place,
    },
    tokens::code,
};
use crate::level::{
    Fault, Level, Report,
    limits::{MAX_SHARK_SIZE, VERSION},
    rows::{Rows, cells},
};
use crate::rules::Cell;

/// Values stay slices of the source until they are checked, so that a fault can point at them.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFields<'a> {
    version: Option<&'a RawValue>,
    name: Option<&'a RawValue>,
    description: Option<&'a RawValue>,
    hint: Option<&'a RawValue>,
    author: Option<&'a RawValue>,
    shark_size: Option<&'a RawValue>,
    prize: Option<&'a RawValue>,
    expected_seconds: Option<&'a RawValue>,
    expected_best: Option<&'a RawValue>,
    #[serde(borrow)]
    rows: Vec<&'a RawValue>,
}

pub(crate) fn read(text: &str, file_name: &str, report: &mut Report) -> Option<Level> {
    let fields: LevelFields = parse(text, report)?;

    let version = VERSION_FIELD.read::<u64>(fields.version, report);
    if version.is_some_and(|version| !(1..=VERSION).contains(&version)) {
        report.add(VERSION_FIELD.fault(), place(fields.version?));
    }
    let name = NAME.read_text(fields.name, report);
    let description = DESCRIPTION.read_text(fields.description, report);
    let hint = HINT.read_text(fields.hint, report);
    let author = AUTHOR.read_text(fields.author, report);
    let expected_seconds = EXPECTED_SECONDS.read(fields.expected_seconds, report);
    let expected_best = EXPECTED_BEST.read(fields.expected_best, report);
    let shark_size = SHARK_SIZE.read::<u64>(fields.shark_size, report);
    if shark_size.is_some_and(|size| !(1..=MAX_SHARK_SIZE.into()).contains(&size)) {
        report.add(Fault::SharkSize, place(fields.shark_size?));
    }

    let prize = fields
        .prize
        .and_then(|raw| read_cell(raw).or_else(|| report.fail(PRIZE.fault(), place(raw))));

    let mut rows = Rows::default();
    for row in fields.rows {
        read_row(row, &mut rows, report)?;
    }
    let keyword = code(text).find(|&token| token == "rows").unwrap_or(text);
    let mut level = rows.finish(file_name, None, keyword, report)?;
    level.name = name.unwrap_or(level.name);
    level.description = description.unwrap_or_default();
    level.hint = hint.unwrap_or_default();
    level.author = author.unwrap_or_default();
    level.expected_seconds = expected_seconds;
    level.expected_best = expected_best;
    level.shark.size = shark_size.map_or(level.shark.size, |size| size as u32);
    level.set_prize(prize);
    if let Some(cell) = prize.filter(|_| level.prize.is_none()) {
        let is_on_board = level.board.size().contains(cell);
        return report.fail(Fault::PrizeOnNoFish { cell, is_on_board }, place(fields.prize?));
    }
    Some(level)
}

/// `(0, 2)`, `[0, 2]` or `(row: 0, col: 2)`.
fn read_cell(raw: &RawValue) -> Option<Cell> {
    #[derive(Deserialize)]
    #[serde(rename = "Cell", deny_unknown_fields)]
    struct Named {
        row: usize,
        col: usize,
    }
    let listed = || raw.into_rust::<Vec<usize>>().ok()?.try_into().ok();
    let named = || raw.into_rust().ok().map(|Named { row, col }| [row, col]);
    let [row, col] = raw.into_rust::<[usize; 2]>().ok().or_else(listed).or_else(named)?;
    Some(Cell::new(row, col))
}

fn read_row<'a>(raw: &'a RawValue, rows: &mut Rows<'a>, report: &mut Report) -> Option<()> {
    // The parser has been over it once, and a second time would take longer than the hunt.
    let plain = raw.get_ron().trim().strip_prefix('"').and_then(|row| row.strip_suffix('"'));
    if let Some(row) = plain
        .filter(|row| !row.contains('\\') && !row.contains('"'))
        .or_else(|| raw.into_rust().ok())
    {
        rows.push_text(row, report)
    } else if let Ok(escaped) = raw.into_rust::<String>() {
        let row = place(raw);
        rows.push_cells(row, cells(&escaped).map(|cell| (cell, row)), report)
    } else if let Ok(list) = raw.into_rust::<Vec<&RawValue>>() {
        let cells = list.into_iter().map(place).map(|cell| (cell.trim_matches(['"', '\'']), cell));
        rows.push_cells(place(raw), cells, report)
    } else {
        report.add(Fault::NotARow, place(raw));
        rows.note_unread_row();
        Some(())
    }
}
