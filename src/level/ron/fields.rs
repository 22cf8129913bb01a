//! The fields of a level or a pack, and what to say when they do not parse.

use ron::{Options, error::SpannedError, extensions::Extensions, value::RawValue};
use serde::{Deserialize, de::DeserializeOwned};

use super::{slips::first_slip, tokens::code};
use crate::{
    level::errors::{
        fault::{Fault, Wanted},
        report::Report,
    },
    words::{cropped, similar},
};

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str, report: &mut Report) -> Option<T> {
    let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_or_else(|error| explain(error, text, report), Some)
}

pub(crate) struct FieldRule {
    name: &'static str,
    wanted: Wanted,
    example: &'static str,
}

pub(crate) const VERSION_FIELD: FieldRule =
    FieldRule { name: "version", wanted: Wanted::Version, example: "1" };
pub(crate) const NAME: FieldRule =
    FieldRule { name: "name", wanted: Wanted::Text, example: "\"Reef\"" };
pub(crate) const DESCRIPTION: FieldRule =
    FieldRule { name: "description", wanted: Wanted::Text, example: "\"Size first.\"" };
pub(crate) const HINT: FieldRule =
    FieldRule { name: "hint", wanted: Wanted::Text, example: "\"Go left.\"" };
pub(crate) const AUTHOR: FieldRule =
    FieldRule { name: "author", wanted: Wanted::Text, example: "\"Me\"" };
pub(crate) const EXPECTED_BEST: FieldRule =
    FieldRule { name: "expected_best", wanted: Wanted::Number, example: "12" };
pub(crate) const EXPECTED_SECONDS: FieldRule =
    FieldRule { name: "expected_seconds", wanted: Wanted::Number, example: "14" };
pub(crate) const SHARK_SIZE: FieldRule =
    FieldRule { name: "shark_size", wanted: Wanted::Number, example: "2" };

impl FieldRule {
    pub fn read<T: DeserializeOwned>(
        &self,
        raw: Option<&RawValue>,
        report: &mut Report,
    ) -> Option<T> {
        let raw = raw?;
        raw.into_rust().ok().or_else(|| report.fail(self.fault(), place(raw)))
    }

    pub fn fault(&self) -> Fault {
        Fault::BadValue { field: self.name, wanted: self.wanted, example: self.example }
    }
}

/// A value's source without the comments and spaces around it.
pub(crate) fn place(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}

fn explain<T>(error: SpannedError, text: &str, report: &mut Report) -> Option<T> {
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
