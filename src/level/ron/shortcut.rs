//! Reads the usual kind of RON level without putting its rows through the parser, which takes
//! longer over a large board than the whole hunt does.

use super::tokens::code;
use crate::{
    level::{errors::report::Report, model::Level, rows::Rows},
    words::offset_of,
};

/// `None` if a row is anything but plain text, or if anything at all is wrong. `read_whole` is the
/// full reader, which gets all but the rows.
pub(crate) fn read(text: &str, read_whole: impl FnOnce(&str) -> Option<Level>) -> Option<Level> {
    let mut tokens = code(text).skip_while(|&token| token != "rows").skip(1);
    let (":", open @ "[") = (tokens.next()?, tokens.next()?) else {
        return None;
    };
    let (mut rows, mut report) = (Rows::default(), Report::new("", text));
    let close = loop {
        let row = tokens.next()?;
        if row == "]" {
            break row;
        }
        rows.push_text(row.strip_prefix('"')?.strip_suffix('"')?, &mut report)?;
        match tokens.next()? {
            "," => {}
            close @ "]" => break close,
            _ => return None,
        }
    };
    let read = rows.finish("", None, open, &mut report);
    let Level { board, shark, .. } = report.finish(read).ok()?;

    let (above, below) = (&text[..=offset_of(open, text)], &text[offset_of(close, text)..]);
    let mut level = read_whole(&format!("{above}\"S\"{below}"))?;
    level.board = board;
    level.shark.cell = shark.cell;
    Some(level)
}
