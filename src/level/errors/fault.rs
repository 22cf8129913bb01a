//! Everything that can be wrong with a level.

use std::io;

use crate::rules::{Cell, Size};

#[derive(Debug)]
#[allow(dead_code, reason = "each way in meets only some of them")]
pub(crate) enum Fault {
    Unreadable(io::Error),
    Unwritable(io::Error),
    NotKept(io::Error),
    ChangedMeanwhile,
    /// With the best time that was found.
    BestNotProved(u64),
    NotFound {
        similar: Option<&'static str>,
    },
    NotAFile,
    NoLevels,
    TooManyBytes,
    Binary,
    Encoding,
    Empty,
    NoShark,
    SecondShark,
    Ragged {
        expected: usize,
        found: usize,
    },
    TooFewRows {
        expected: usize,
        found: usize,
    },
    TooManyRows {
        expected: usize,
        found: usize,
    },
    SeveralBoards,
    RowBelowRemark,
    OneLine {
        found: usize,
    },
    FishTooBig(char),
    UnknownCell(String),
    LongCell(String),
    BlankCell,
    SideTooLong,
    NoCells,
    TooLargeForWindow(Size),
    TooDeep,
    CurlyQuote,
    HashComment,
    SingleQuotes,
    MissingComma {
        line: usize,
        ends_line: bool,
    },
    Unclosed {
        bracket: char,
        line: usize,
    },
    NewerVersion(String),
    UnknownField {
        found: String,
        similar: Option<&'static str>,
        known: &'static [&'static str],
    },
    BadValue {
        field: &'static str,
        wanted: Wanted,
        example: &'static str,
    },
    SharkSize,
    PrizeOnNoFish {
        cell: Cell,
        is_on_board: bool,
    },
    PrizeNeverEaten(Cell),
    TooManyCharacters(&'static str),
    NotARow,
    Syntax(ron::Error),
    PackSyntax(ron::Error),
    NamelessPack,
    NotAnEntry,
    TooManyEntries,
    EntryOutside(String),
    EntryMissing(String),
    EntryTwice(String),
    /// A `pack.ron` was given where a level is needed.
    IsAPack,
    /// A pack's code was given where a level is needed.
    IsAPackCode,
    PackTooLarge,
    BrokenCode,
    /// A page's address ends in something that is no link.
    BrokenLink,
    NewerCode(String),
    UnknownLevel {
        name: String,
        similar: Option<&'static str>,
    },
    NotASecond(String),
    /// With the judge's reason, in words.
    BadMistakes(String),
}

/// What a field must hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wanted {
    Version,
    Text,
    Number,
    Cell,
}
