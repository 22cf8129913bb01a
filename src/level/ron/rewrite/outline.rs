//! Where the fields and the rows are in a level's RON.

use crate::{level::ron::tokens::code, words::offset_of};

/// One thing between commas: a field, a row, or a cell of a list. Its parts are slices of the source.
pub(super) struct Element<'a> {
    /// From its first token to its last.
    pub text: &'a str,
    pub comma: Option<&'a str>,
}

impl<'a> Element<'a> {
    /// Without the `r#` that may come before it.
    pub fn field_name(&self) -> &'a str {
        tokens(self.text).take_while(|&token| token != ":").last().unwrap_or_default()
    }

    /// A field's text or number, with any sign, and without any `Some(…)` around it.
    pub fn field_value(&self) -> Option<&'a str> {
        let after_name = tokens(self.text).skip_while(|&token| token != ":");
        let mut value =
            after_name.filter(|token| !matches!(*token, ":" | "Some" | "(" | ")" | ","));
        let first = value.next()?;
        let last = value.last().unwrap_or(first);
        Some(&self.text[offset_of(first, self.text)..offset_of(last, self.text) + last.len()])
    }
}

/// A web page's invisible spaces are passed over, as the reader does.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    code(text).filter(|token| !matches!(*token, "\u{200B}" | "\u{FEFF}"))
}

/// The items inside the first `opener` of a text that is not in other brackets.
pub(super) fn items<'a>(text: &'a str, opener: &str) -> Vec<Element<'a>> {
    let (mut items, mut span) = (Vec::new(), None);
    let (mut depth, mut is_inside) = (0_usize, false);
    for token in tokens(text) {
        let closes = matches!(token, ")" | "]");
        if is_inside && depth == 1 && (closes || token == ",") {
            let comma = (!closes).then_some(token);
            items
                .extend(span.take().map(|(start, end)| Element { text: &text[start..end], comma }));
            if closes {
                break;
            }
            continue;
        }
        if is_inside {
            let at = offset_of(token, text);
            span = Some((span.map_or(at, |(start, _)| start), at + token.len()));
        }
        is_inside |= depth == 0 && token == opener;
        depth = (depth + usize::from(matches!(token, "(" | "["))).saturating_sub(closes.into());
    }
    items
}
