//! The one pass before the parser. It mends what is harmless byte for byte, so that places stay true,
//! and refuses what is too new, too deep or too long before anything is allocated for it.

use super::tokens::{code, tokens};
use crate::{
    level::{
        Fault, Report,
        limits::{MAX_DEPTH, MAX_SIDE, VERSION},
    },
    words::{cropped, offset_of},
};

const NUMBER_SUFFIXES: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";

/// Blanks a web page's special spaces and Rust's number suffixes, and packs the rows that are lists,
/// on which the parser is slow.
pub(super) fn mend(text: &str, report: &mut Report) -> Option<String> {
    let mut mended = text.as_bytes().to_vec();
    let mut done = 0;
    // The commas met so far inside each bracket that is still open.
    let mut open = Vec::new();
    let mut depth = 0_usize;
    let mut first_fault = None;
    while let Some(token) = tokens(&text[done..]).next() {
        let start = offset_of(token, text);
        blank_special_spaces(&mut mended[done..start]);
        done = start + token.len();
        let mut fault = None;
        match token {
            "version" if depth == 1 => refuse_newer(&text[done..], report)?,
            "[" if depth == 2
                && let Some(length) = plain_list_length(&mended[start..]) =>
            {
                done = start + length;
                pack_list(&mut mended[start..done]);
            }
            "(" | "[" | "{" => {
                depth += 1;
                open.resize(depth.min(MAX_DEPTH), 0);
                fault = (depth > MAX_DEPTH).then_some(Fault::TooDeep);
            }
            ")" | "]" | "}" => {
                depth = depth.saturating_sub(1);
                open.truncate(depth);
            }
            "," if let Some(commas) = open.last_mut() => {
                *commas += 1;
                fault = (*commas > MAX_SIDE).then_some(Fault::SideTooLong);
            }
            "“" | "”" | "‘" | "’" | "„" => fault = Some(Fault::CurlyQuote),
            "\u{200B}" | "\u{FEFF}" => mended[start..done].fill(b' '),
            _ => mended[done - suffix_length(token)..done].fill(b' '),
        }
        // A newer version may allow any of these, so the pass goes on to look for one.
        first_fault = first_fault.or(fault.map(|fault| (fault, token)));
    }
    if let Some((fault, place)) = first_fault {
        return report.fail(fault, place);
    }
    blank_special_spaces(&mut mended[done..]);
    // Only whole characters were replaced.
    String::from_utf8(mended).ok()
}

fn refuse_newer(after_name: &str, report: &mut Report) -> Option<()> {
    let value = code(after_name).take(4).find(|token| !matches!(*token, ":" | "Some" | "("));
    match value.map(|value| &value[..value.len() - suffix_length(value)]) {
        Some(digits)
            if digits.bytes().all(|byte| byte.is_ascii_digit())
                && !digits.parse().is_ok_and(|version: u64| version <= VERSION) =>
        {
            report.fail(Fault::NewerVersion(cropped(digits, 20)), digits)
        }
        _ => Some(()),
    }
}

fn blank_special_spaces(gap: &mut [u8]) {
    for byte in gap.iter_mut().filter(|byte| !byte.is_ascii()) {
        *byte = b' ';
    }
}

fn suffix_length(token: &str) -> usize {
    let suffix = token.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
    let is_number = token.starts_with(|c: char| c.is_ascii_digit());
    if is_number && NUMBER_SUFFIXES.split(' ').any(|known| known == suffix) {
        suffix.len()
    } else {
        0
    }
}

/// The length of the list that `text` starts with, if it has only tiles, each with its comma.
/// A shark or a mistake must stay in its place, for an error to point at.
fn plain_list_length(text: &[u8]) -> Option<usize> {
    let mut rest = text[1..].trim_ascii_start();
    loop {
        rest = match rest {
            [b'0'..=b'6', after @ ..] => after,
            [open @ (b'"' | b'\''), b'0'..=b'6' | b'.' | b'#', close, after @ ..]
                if open == close =>
            {
                after
            }
            _ => return None,
        }
        .trim_ascii_start();
        let comma = rest.strip_prefix(b",");
        rest = comma.unwrap_or(rest).trim_ascii_start();
        if rest.starts_with(b"]") {
            return Some(text.len() - rest.len() + 1);
        }
        comma?;
    }
}

fn pack_list(list: &mut [u8]) {
    let mut packed = vec![b'"'];
    packed.extend(list.iter().filter(|byte| matches!(byte, b'0'..=b'6' | b'.' | b'#')));
    packed.push(b'"');
    packed.resize(list.len(), b' ');
    list.copy_from_slice(&packed);
}
