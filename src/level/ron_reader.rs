//! Reads the RON format.

use ron::{Options, error::SpannedError, extensions::Extensions, value::RawValue};
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    fault::{Fault, Wanted},
    limits::{MAX_SHARK_SIZE, VERSION},
    model::Level,
    report::Report,
    ron_scan::{self, code},
    ron_slips::first_slip,
    rows::{Rows, cells},
};
use crate::words::{cropped, similar};

/// Values stay slices of the source until they are checked, so that a fault can point at them.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct Fields<'a> {
    version: Option<&'a RawValue>,
    name: Option<&'a RawValue>,
    description: Option<&'a RawValue>,
    shark_size: Option<&'a RawValue>,
    expected_seconds: Option<&'a RawValue>,
    #[serde(borrow)]
    rows: Vec<&'a RawValue>,
}

pub(super) fn read(text: &str, file_name: &str, report: &mut Report) -> Option<Level> {
    ron_scan::check(text, report)?;
    let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let fields: Fields = match options.from_str(text) {
        Ok(fields) => fields,
        Err(error) => return explain(error, text, report),
    };

    if VERSION_FIELD.read(fields.version, report).is_some_and(|found: u64| found != VERSION) {
        report.add(VERSION_FIELD.fault(), place(fields.version?));
    }
    let name = NAME.read(fields.name, report);
    let description = DESCRIPTION.read(fields.description, report);
    let expected_seconds = EXPECTED_SECONDS.read(fields.expected_seconds, report);
    let shark_size = SHARK_SIZE.read::<u64>(fields.shark_size, report);
    if shark_size.is_some_and(|size| !(1..=MAX_SHARK_SIZE.into()).contains(&size)) {
        report.add(Fault::SharkSize, place(fields.shark_size?));
    }

    let mut rows = Rows::default();
    for row in fields.rows {
        read_row(row, &mut rows, report)?;
    }
    let keyword = code(text).find(|&token| token == "rows").unwrap_or(text);
    let mut level = rows.finish(file_name, None, keyword, report)?;
    level.name = name.unwrap_or(level.name);
    level.description = description.unwrap_or_default();
    level.expected_seconds = expected_seconds;
    level.shark.size = shark_size.map_or(level.shark.size, |size| size as u32);
    Some(level)
}

struct Field {
    name: &'static str,
    wanted: Wanted,
    example: &'static str,
}

const VERSION_FIELD: Field = Field { name: "version", wanted: Wanted::Version, example: "1" };
const NAME: Field = Field { name: "name", wanted: Wanted::Text, example: "\"Reef\"" };
const DESCRIPTION: Field =
    Field { name: "description", wanted: Wanted::Text, example: "\"Size first.\"" };
const EXPECTED_SECONDS: Field =
    Field { name: "expected_seconds", wanted: Wanted::Number, example: "14" };
const SHARK_SIZE: Field = Field { name: "shark_size", wanted: Wanted::Number, example: "2" };

impl Field {
    fn read<T: DeserializeOwned>(&self, raw: Option<&RawValue>, report: &mut Report) -> Option<T> {
        let raw = raw?;
        raw.into_rust().ok().or_else(|| report.fail(self.fault(), place(raw)))
    }

    fn fault(&self) -> Fault {
        Fault::BadValue { field: self.name, wanted: self.wanted, example: self.example }
    }
}

/// A value's source without the comments and spaces around it.
fn place(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}

fn read_row<'a>(raw: &'a RawValue, rows: &mut Rows<'a>, report: &mut Report) -> Option<()> {
    if let Ok(row) = raw.into_rust::<&str>() {
        rows.push_text(row, report)
    } else if let Ok(escaped) = raw.into_rust::<String>() {
        let row = place(raw);
        rows.push_cells(row, cells(&escaped).map(|cell| (cell, row)), report)
    } else if let Ok(list) = raw.into_rust::<Vec<&RawValue>>() {
        rows.push_cells(
            place(raw),
            list.into_iter().map(place).map(|cell| (cell.trim_matches(['"', '\'']), cell)),
            report,
        )
    } else {
        report.add(Fault::NotARow, place(raw));
        rows.note_unread_row();
        Some(())
    }
}

fn explain(error: SpannedError, text: &str, report: &mut Report) -> Option<Level> {
    let offset = |position: ron::error::Position| {
        let line: usize =
            text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
        line + text[line..]
            .chars()
            .take(position.col.saturating_sub(1))
            .map(char::len_utf8)
            .sum::<usize>()
    };
    let (start, end) = (offset(error.span.start), offset(error.span.end));
    let token_at = |at: usize| code(&text[at..]).next().unwrap_or(&text[text.trim_end().len()..]);
    // A string that is closed by a curly quote runs on, and the parser fails much later.
    if let Some(curly) = code(text)
        .filter(|token| token.contains('\n'))
        .find_map(|token| token.matches(['“', '”']).next())
    {
        return report.fail(Fault::CurlyQuote, curly);
    }
    match error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            let similar = similar(&found, expected.iter().copied());
            report
                .fail(Fault::UnknownField { found: cropped(&found, 40), similar }, token_at(start))
        }
        code @ (ron::Error::DuplicateStructField { .. }
        | ron::Error::ExpectedDifferentStructName { .. }) => {
            report.fail(Fault::Syntax(code), token_at(start))
        }
        code => {
            let stop = token_at(end);
            let slip = first_slip(text).filter(|(_, place)| place.as_ptr() <= stop.as_ptr());
            let (fault, place) = slip.unwrap_or((Fault::Syntax(code), stop));
            report.fail(fault, place)
        }
    }
}
