//! Why a text did not parse. The parser notices a common slip only some way on, and as something else.

use ron::error::SpannedError;

use super::tokens::code;
use crate::{
    level::{Fault, Report},
    words::{cropped, offset_of, similar},
};

pub(super) fn explain<T>(error: SpannedError, text: &str, report: &mut Report) -> Option<T> {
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
            let fault =
                Fault::UnknownField { found: cropped(&found, 40), similar, known: expected };
            report.fail(fault, token_at(start))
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

/// The first slip in a text that did not parse, with its place.
fn first_slip(text: &str) -> Option<(Fault, &str)> {
    let mut open: Vec<&str> = Vec::new();
    let mut previous = "";
    let mut tokens = code(text);
    while let Some(token) = tokens.next() {
        let next = tokens.clone().next().unwrap_or_default();
        let in_list_row = open.iter().filter(|&&bracket| bracket == "[").count() > 1;
        match token {
            // A lost quote turns the rest inside out, so nothing after it can be trusted.
            _ if token.contains('\n') && next != "," => return None,
            "#" if next != "!" && !in_list_row => return Some((Fault::HashComment, token)),
            "'" if tokens.clone().nth(1) == Some("'") && next.chars().count() == 1 => {
                previous = tokens.nth(1)?;
                continue;
            }
            "'" => return Some((Fault::SingleQuotes, token)),
            _ if !open.is_empty() && ends_value(previous) && starts_value(token, next) => {
                return Some(missing_comma(previous, token, text));
            }
            "(" | "[" => open.push(token),
            ")" | "]" if open.last().is_some_and(|&bracket| closer(bracket) == token) => {
                open.pop();
            }
            ")" | "]" => break,
            _ => {}
        }
        previous = token;
    }
    let bracket = open.pop()?;
    let count = |mark: &str| code(text).filter(|&token| token == mark).count();
    let line = line_of(bracket, text);
    let fault = Fault::Unclosed { bracket: bracket.chars().next()?, line };
    (count(bracket) > count(closer(bracket))).then_some((fault, bracket))
}

fn closer(bracket: &str) -> &'static str {
    if bracket == "(" { ")" } else { "]" }
}

fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

fn ends_value(token: &str) -> bool {
    token.ends_with('"') || is_number(token) || matches!(token, "]" | ")" | "'" | "None")
}

fn starts_value(token: &str, next: &str) -> bool {
    token.starts_with('"') || is_number(token) || token == "[" || next == ":"
}

fn missing_comma<'a>(before: &'a str, after: &str, text: &str) -> (Fault, &'a str) {
    let gap = &before[before.len()..];
    let line = line_of(gap, text);
    (Fault::MissingComma { line, ends_line: line_of(after, text) > line }, gap)
}

fn line_of(token: &str, text: &str) -> usize {
    text[..offset_of(token, text)].matches('\n').count() + 1
}
