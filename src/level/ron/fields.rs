//! The fields of a level or a pack.

use ron::{Options, extensions::Extensions, value::RawValue};
use serde::{Deserialize, de::DeserializeOwned};

use super::{explain::explain, slips::mend};
use crate::level::{Fault, LevelError, Report, Wanted, limits::MAX_CHARACTERS};

/// Gives `read_fields` a text that the parser will take, and gathers the faults.
pub(crate) fn read<T>(
    text: &str,
    origin: &str,
    read_fields: impl FnOnce(&str, &mut Report) -> Option<T>,
) -> Result<T, LevelError> {
    let mut report = Report::new(origin, text);
    let mended = mend(text, &mut report);
    let mended = report.finish(mended)?;
    let mut report = Report::new(origin, &mended).quoting(text);
    let read = read_fields(&mended, &mut report);
    report.finish(read)
}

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

pub(crate) const PRIZE: FieldRule =
    FieldRule { name: "prize", wanted: Wanted::Cell, example: "(0, 2)" };

impl FieldRule {
    pub fn read<T: DeserializeOwned>(
        &self,
        raw: Option<&RawValue>,
        report: &mut Report,
    ) -> Option<T> {
        let raw = raw?;
        raw.into_rust().ok().or_else(|| report.fail(self.fault(), place(raw)))
    }

    pub fn read_text(&self, raw: Option<&RawValue>, report: &mut Report) -> Option<String> {
        let text: String = self.read(raw, report)?;
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return report.fail(Fault::TooManyCharacters(self.name), place(raw?));
        }
        Some(text)
    }

    pub fn fault(&self) -> Fault {
        Fault::BadValue { field: self.name, wanted: self.wanted, example: self.example }
    }
}

/// A value's source without the comments and spaces around it.
pub(crate) fn place(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}
