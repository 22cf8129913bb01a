//! A level's faults in words: the cause, the fix, and a report drawn the way rustc does.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::catalogue::{Catalogue, tr};
use crate::{
    level::{
        Excerpt, ExcerptLabel, Fault, LevelError, Problem, Wanted,
        limits::{
            MAX_CHARACTERS, MAX_DEPTH, MAX_ENTITY_SIDE, MAX_ENTRIES, MAX_MEBIBYTES, MAX_PROBLEMS,
            MAX_SHARK_SIZE, MAX_SIDE, VERSION,
        },
    },
    platform::{IN_BROWSER, LARGEST_SIDE},
    words::{cropped, printable},
};

impl std::error::Error for LevelError {}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&report(Catalogue::english(), self))
    }
}

pub(crate) fn report(words: &Catalogue, error: &LevelError) -> String {
    let origin = printable(&error.origin);
    let mut paragraphs: Vec<_> =
        error.problems.iter().map(|problem| paragraph(words, problem, &origin)).collect();
    if error.cut_short {
        paragraphs.push(tr!(in words, "report-cut-short", most = MAX_PROBLEMS));
    }
    paragraphs.join("\n\n")
}

fn paragraph(words: &Catalogue, Problem { fault, places }: &Problem, origin: &str) -> String {
    let digits = places.iter().map(|place| place.line.to_string().len()).max().unwrap_or(1);
    let gutter = " ".repeat(digits);
    let mut lines = vec![tr!(in words, "report-error", message = cause(words, fault))];
    if places.is_empty() {
        lines.push(format!("{gutter}--> {origin}"));
    }
    for Excerpt { line, column, before, marked, after, label } in places {
        let indent = " ".repeat(before.width());
        let carets = "^".repeat(marked.width().max(1));
        let label = label.map(|label| name_of(words, label)).unwrap_or_default();
        lines.push(format!("{gutter}--> {origin}:{line}:{column}"));
        lines.push(format!("{line:>digits$} | {before}{marked}{after}"));
        lines.push(format!("{gutter} | {indent}{carets} {label}").trim_end().to_owned());
    }
    lines.push(format!("{gutter} = {}", tr!(in words, "report-help", help = fix(words, fault))));
    lines.join("\n")
}

fn name_of(words: &Catalogue, label: ExcerptLabel) -> String {
    match label {
        ExcerptLabel::FirstShark => tr!(in words, "label-first-shark"),
        ExcerptLabel::AnotherShark => tr!(in words, "label-another-shark"),
        ExcerptLabel::SizeLine => tr!(in words, "label-size-line"),
        ExcerptLabel::FirstExtraRow => tr!(in words, "label-first-extra-row"),
    }
}

pub(crate) fn cause(words: &Catalogue, fault: &Fault) -> String {
    match fault {
        Fault::Unreadable(error) => tr!(in words, "fault-unreadable", reason = error),
        Fault::Unwritable(error) => tr!(in words, "fault-unwritable", reason = error),
        Fault::NotKept(error) => tr!(in words, "fault-not-kept", reason = error),
        Fault::ChangedMeanwhile => tr!(in words, "fault-changed-meanwhile"),
        Fault::BestNotProved(found) => tr!(in words, "fault-best-not-proved", found),
        Fault::NotFound { .. } => tr!(in words, "fault-not-found"),
        Fault::NotAFile => tr!(in words, "fault-not-a-file"),
        Fault::NoLevels => tr!(in words, "fault-no-levels"),
        Fault::TooManyBytes => tr!(in words, "fault-too-many-bytes", most = MAX_MEBIBYTES),
        Fault::Binary => tr!(in words, "fault-binary"),
        Fault::Encoding => tr!(in words, "fault-encoding"),
        Fault::Empty => tr!(in words, "fault-empty"),
        Fault::NoShark => tr!(in words, "fault-no-shark"),
        Fault::SecondShark => tr!(in words, "fault-second-shark"),
        Fault::Ragged { expected, found } => tr!(in words, "fault-ragged", expected, found),
        Fault::TooFewRows { expected, found } => {
            tr!(in words, "fault-too-few-rows", expected, found)
        }
        Fault::TooManyRows { expected, found } => {
            tr!(in words, "fault-too-many-rows", expected, found)
        }
        Fault::SeveralBoards => tr!(in words, "fault-several-boards"),
        Fault::RowBelowRemark => tr!(in words, "fault-row-below-remark"),
        Fault::OneLine { found } => tr!(in words, "fault-one-line", found),
        Fault::FishTooBig(size) => tr!(in words, "fault-fish-too-big", size),
        Fault::UnknownCell(cell) => tr!(in words, "fault-unknown-cell", cell),
        Fault::LongCell(cell) => tr!(in words, "fault-long-cell", cell),
        Fault::BlankCell => tr!(in words, "fault-blank-cell"),
        Fault::SideTooLong => tr!(in words, "fault-side-too-long", most = MAX_SIDE),
        Fault::NoCells => tr!(in words, "fault-no-cells"),
        Fault::TooLargeForWindow(size) => {
            tr!(in words, "fault-too-large-for-window", size, most = LARGEST_SIDE, browser = IN_BROWSER)
        }
        Fault::TooDeep => tr!(in words, "fault-too-deep", most = MAX_DEPTH),
        Fault::CurlyQuote => tr!(in words, "fault-curly-quote"),
        Fault::HashComment => tr!(in words, "fault-hash-comment"),
        Fault::SingleQuotes => tr!(in words, "fault-single-quotes"),
        Fault::MissingComma { line, ends_line } => {
            tr!(in words, "fault-missing-comma", line, ends_line)
        }
        Fault::Unclosed { bracket, line } => tr!(in words, "fault-unclosed", bracket, line),
        Fault::NewerVersion(found) => tr!(in words, "fault-newer-version", found, known = VERSION),
        Fault::UnknownField { found, .. } => tr!(in words, "fault-unknown-field", field = found),
        Fault::BadValue { field, wanted, .. } => match wanted {
            Wanted::Version => tr!(in words, "fault-not-version", known = VERSION),
            Wanted::Text => tr!(in words, "fault-not-text", field),
            Wanted::Number => tr!(in words, "fault-not-number", field),
            Wanted::Cell => tr!(in words, "fault-not-cell", field),
        },
        Fault::SharkSize => tr!(in words, "fault-shark-size", most = MAX_SHARK_SIZE),
        Fault::TooManyCharacters(field) => {
            tr!(in words, "fault-too-many-characters", field, most = MAX_CHARACTERS)
        }
        Fault::TooManyEntries => tr!(in words, "fault-too-many-entries", most = MAX_ENTRIES),
        Fault::BrokenLink => tr!(in words, "fault-broken-link"),
        Fault::NotARow => tr!(in words, "fault-not-a-row"),
        Fault::BrokenCode => tr!(in words, "fault-broken-code"),
        Fault::NewerCode(found) => tr!(in words, "fault-newer-code", found),
        Fault::UnknownLevel { name, .. } => tr!(in words, "fault-unknown-level", name),
        Fault::NotASecond(found) => tr!(in words, "fault-not-a-second", found),
        Fault::BadMistakes(reason) => reason.clone(),
        Fault::NamelessPack => tr!(in words, "fault-nameless-pack"),
        Fault::NotAnEntry => tr!(in words, "fault-not-an-entry"),
        Fault::EntryOutside(entry) => tr!(in words, "fault-entry-outside", entry),
        Fault::EntryMissing(entry) => tr!(in words, "fault-entry-missing", entry),
        Fault::EntryTwice(entry) => tr!(in words, "fault-entry-twice", entry),
        Fault::IsAPack | Fault::IsAPackCode => tr!(in words, "fault-is-a-pack"),
        Fault::PackTooLarge => {
            tr!(in words, "fault-pack-too-large", levels = MAX_ENTRIES, side = MAX_SIDE)
        }
        Fault::PrizeOnNoFish { cell, is_on_board } => {
            tr!(in words, "fault-prize-on-no-fish", cell, is_on_board)
        }
        Fault::PrizeNeverEaten(cell) => tr!(in words, "fault-prize-never-eaten", cell),
        Fault::Syntax(error) | Fault::PackSyntax(error) => {
            tr!(in words, "fault-syntax", kind = syntax_kind(error), reason = cropped(&error.to_string(), 200))
        }
    }
}

pub(crate) fn fix(words: &Catalogue, fault: &Fault) -> String {
    match fault {
        Fault::NotFound { similar: Some(name) }
        | Fault::UnknownLevel { similar: Some(name), .. }
        | Fault::UnknownField { similar: Some(name), .. } => tr!(in words, "fix-misspelling", name),
        Fault::Unreadable(_) | Fault::Unwritable(_) | Fault::NotKept(_) => {
            tr!(in words, "fix-unreadable")
        }
        Fault::ChangedMeanwhile => tr!(in words, "fix-changed-meanwhile"),
        Fault::BestNotProved(_) => tr!(in words, "fix-best-not-proved"),
        Fault::NotFound { .. } => tr!(in words, "fix-not-found"),
        Fault::NotAFile => tr!(in words, "fix-not-a-file"),
        Fault::NoLevels => tr!(in words, "fix-no-levels"),
        Fault::TooManyBytes => tr!(in words, "fix-too-many-bytes"),
        Fault::Binary | Fault::Encoding => tr!(in words, "fix-encoding"),
        Fault::Empty | Fault::NoCells => tr!(in words, "fix-empty"),
        Fault::NoShark => tr!(in words, "fix-no-shark"),
        Fault::SecondShark => tr!(in words, "fix-second-shark"),
        Fault::Ragged { expected, .. } => tr!(in words, "fix-ragged", expected),
        Fault::TooFewRows { .. } => tr!(in words, "fix-too-few-rows"),
        Fault::TooManyRows { .. } => tr!(in words, "fix-too-many-rows"),
        Fault::SeveralBoards => tr!(in words, "fix-several-boards"),
        Fault::RowBelowRemark => tr!(in words, "fix-row-below-remark"),
        Fault::OneLine { .. } => tr!(in words, "fix-one-line"),
        Fault::FishTooBig(_) => tr!(in words, "fix-fish-too-big"),
        Fault::UnknownCell(_) => tr!(in words, "fix-unknown-cell"),
        Fault::LongCell(_) => tr!(in words, "fix-long-cell"),
        Fault::BlankCell => tr!(in words, "fix-blank-cell"),
        Fault::SideTooLong => tr!(in words, "fix-side-too-long"),
        Fault::TooLargeForWindow(_) => {
            tr!(in words, "fix-too-large-for-window", browser = IN_BROWSER, most = MAX_ENTITY_SIDE)
        }
        Fault::TooDeep => tr!(in words, "fix-too-deep"),
        Fault::CurlyQuote => tr!(in words, "fix-curly-quote"),
        Fault::HashComment => tr!(in words, "fix-hash-comment"),
        Fault::SingleQuotes => tr!(in words, "fix-single-quotes"),
        Fault::MissingComma { .. } => tr!(in words, "fix-missing-comma"),
        Fault::Unclosed { bracket, .. } => {
            tr!(in words, "fix-unclosed", bracket = if *bracket == '(' { ')' } else { ']' })
        }
        Fault::NewerVersion(_) | Fault::NewerCode(_) => tr!(in words, "fix-newer-version"),
        Fault::UnknownField { known, .. } => {
            tr!(in words, "fix-unknown-field", fields = known.join(", "))
        }
        Fault::BadValue { field, example, .. } => tr!(in words, "fix-bad-value", field, example),
        Fault::SharkSize => tr!(in words, "fix-shark-size"),
        Fault::TooManyCharacters(_) => tr!(in words, "fix-too-many-characters"),
        Fault::TooManyEntries => tr!(in words, "fix-too-many-entries"),
        Fault::NotARow => tr!(in words, "fix-not-a-row"),
        Fault::BrokenCode | Fault::BrokenLink | Fault::UnknownLevel { .. } => {
            tr!(in words, "fix-broken-code")
        }
        Fault::NotASecond(_) => tr!(in words, "fix-not-a-second"),
        Fault::BadMistakes(_) => tr!(in words, "fix-bad-mistakes"),
        Fault::PackSyntax(_) | Fault::NamelessPack | Fault::NotAnEntry => tr!(in words, "fix-pack"),
        Fault::EntryOutside(_) => tr!(in words, "fix-entry-outside"),
        Fault::EntryMissing(_) | Fault::EntryTwice(_) => tr!(in words, "fix-entry"),
        Fault::IsAPack => tr!(in words, "fix-is-a-pack"),
        Fault::IsAPackCode => tr!(in words, "fix-is-a-pack-code"),
        Fault::PackTooLarge => tr!(in words, "fix-pack-too-large"),
        Fault::PrizeOnNoFish { .. } => tr!(in words, "fix-prize-on-no-fish"),
        Fault::PrizeNeverEaten(_) => tr!(in words, "fix-prize-never-eaten"),
        Fault::Syntax(_) => tr!(in words, "fix-syntax"),
    }
}

/// For a language other than the parser's to select on.
fn syntax_kind(error: &ron::Error) -> &'static str {
    use ron::Error::*;
    match error {
        MissingStructField { .. } => "missing-rows",
        DuplicateStructField { .. } => "repeated-field",
        ExpectedDifferentStructName { .. } => "wrong-name",
        ExpectedStringEnd => "open-string",
        TrailingCharacters => "trailing",
        ExpectedMapColon => "colon",
        ExpectedComma => "comma",
        ExpectedArray => "list",
        InvalidEscape(_) => "escape",
        _ => "other",
    }
}
