//! Rewrites what the RON parser refuses or is slow on, byte for byte, so that places stay true.

use super::tokens::tokens;
use crate::words::offset_of;

const NUMBER_SUFFIXES: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";

/// Blanks a web page's special spaces and Rust's number suffixes, and makes list rows packed.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidied = text.as_bytes().to_vec();
    let (mut done, mut open_lists) = (0, 0_usize);
    while let Some(token) = tokens(&text[done..]).next() {
        let start = offset_of(token, text);
        blank_special_spaces(&mut tidied[done..start]);
        done = start + token.len();
        match token {
            "[" => match plain_list_length(&tidied[start..]).filter(|_| open_lists == 1) {
                Some(length) => {
                    done = start + length;
                    pack_list(&mut tidied[start..done]);
                }
                None => open_lists += 1,
            },
            "]" => open_lists = open_lists.saturating_sub(1),
            "\u{200B}" | "\u{FEFF}" => tidied[start..done].fill(b' '),
            _ => tidied[done - suffix_length(token)..done].fill(b' '),
        }
    }
    blank_special_spaces(&mut tidied[done..]);
    // Only whole characters were replaced.
    String::from_utf8(tidied).unwrap_or_else(|_| text.to_owned())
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
