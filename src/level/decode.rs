//! Bytes to text, however an editor saved them.

use std::io::Read;

use super::{
    errors::{error::LevelError, fault::Fault, report::Report},
    limits::MAX_MEBIBYTES,
};

const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

pub(crate) fn decode(reader: impl Read, origin: &str) -> Result<String, LevelError> {
    let whole = |fault| LevelError::whole(origin, fault);
    let mut bytes = Vec::new();
    let length = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if length.map_err(|error| whole(Fault::Unreadable(error)))? as u64 > MAX_BYTES {
        return Err(whole(Fault::TooManyBytes));
    }
    let mut text = match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => {
            utf16(rest, u16::from_le_bytes).ok_or_else(|| whole(Fault::Encoding))?
        }
        [0xFE, 0xFF, rest @ ..] => {
            utf16(rest, u16::from_be_bytes).ok_or_else(|| whole(Fault::Encoding))?
        }
        _ => String::from_utf8(bytes).map_err(|error| {
            not_utf8(origin, error.as_bytes(), error.utf8_error().valid_up_to())
        })?,
    };
    if let Some(at) = text.find('\0') {
        return Err(not_utf8(origin, text.as_bytes(), at));
    }
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    Ok(text)
}

/// `text` in the encoding of a file that held `old`, with its byte order mark.
pub(crate) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let ends_lines_with_cr = old.contains(&b'\r') && !old.contains(&b'\n');
    let is_utf16 = matches!(old, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let text = if ends_lines_with_cr && !is_utf16 { &text.replace('\n', "\r") } else { text };
    let units = "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    match old {
        [0xFF, 0xFE, ..] => units.flat_map(u16::to_le_bytes).collect(),
        [0xFE, 0xFF, ..] => units.flat_map(u16::to_be_bytes).collect(),
        [0xEF, 0xBB, 0xBF, ..] => format!("\u{FEFF}{text}").into_bytes(),
        _ => text.into(),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

fn not_utf8(origin: &str, bytes: &[u8], at: usize) -> LevelError {
    let fault = if bytes.contains(&0) { Fault::Binary } else { Fault::Encoding };
    let shown = String::from_utf8_lossy(&bytes[..=at]);
    let mut report = Report::new(origin, &shown);
    report.add(fault, &shown[at..]);
    report.into_error()
}
