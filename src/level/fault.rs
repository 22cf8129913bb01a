//! Everything that can be wrong with a level, with its cause and its fix.

use std::io;

use super::{
    MAX_ENTITY_SIDE, MAX_SHARK_SIZE, MAX_SIDE, VERSION, decode::MAX_MEBIBYTES, ron_scan::MAX_DEPTH,
};
use crate::{
    rules::Size,
    words::{count, cropped},
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("no such file, and no built-in level has that name")]
    NotFound { similar: Option<&'static str> },
    #[error("this folder holds no levels")]
    NoLevels,
    #[error("the input is larger than the limit of {MAX_MEBIBYTES} MiB")]
    TooManyBytes,
    #[error("this is a binary file, not a level")]
    Binary,
    #[error("this is not UTF-8 or UTF-16 text")]
    Encoding,
    #[error("the level is empty")]
    Empty,
    #[error("the board has no shark")]
    NoShark,
    #[error("the board has more than one shark")]
    SecondShark,
    #[error("this row has {}, but the board is {expected} wide", count(*.found, "cell"))]
    Ragged { expected: usize, found: usize },
    #[error("too few rows: the size line says {expected}, but the board has {found}")]
    TooFewRows { expected: usize, found: usize },
    #[error("too many rows: the size line says {expected}, but the board has {found}")]
    TooManyRows { expected: usize, found: usize },
    #[error("a board on one line is its size N and then N×N cells, and {} do not fit that", count(*.found, "number"))]
    OneLine { found: usize },
    #[error("there is no fish of size {0}")]
    FishTooBig(char),
    #[error("`{0}` is not a cell")]
    UnknownCell(String),
    #[error("`{0}` is not one cell")]
    LongCell(String),
    #[error("a cell is left blank, which could mean water or a slip")]
    BlankCell,
    #[error("the board is past the limit of {MAX_SIDE} cells a side")]
    SideTooLong,
    #[error("a board needs at least one row and one column")]
    NoCells,
    #[error("the board is {0}, and the window opens at most {MAX_ENTITY_SIDE} cells a side")]
    TooLargeForWindow(Size),
    #[error("brackets are nested past the limit of {MAX_DEPTH} deep")]
    TooDeep,
    #[error("curly quotes cannot open or close a string")]
    CurlyQuote,
    #[error("this is a non-breaking or other special space, which RON does not allow here")]
    SpecialSpace,
    #[error(
        "this level is in format version {0}, newer than version {VERSION} that this release reads"
    )]
    NewerVersion(String),
    #[error("unknown field `{found}`")]
    UnknownField { found: String, similar: Option<&'static str> },
    #[error("`{field}` must be {expected}")]
    BadValue { field: &'static str, expected: &'static str, example: &'static str },
    #[error("`shark_size` must be from 1 to {MAX_SHARK_SIZE}")]
    SharkSize,
    #[error("this is not a row")]
    NotARow,
    #[error("{}", cropped(&.0.to_string(), 200))]
    Syntax(ron::Error),
}

impl Fault {
    pub fn fix(&self) -> String {
        let fix = match self {
            Self::NotFound { similar: Some(name) }
            | Self::UnknownField { similar: Some(name), .. } => {
                return format!("did you mean `{name}`?");
            }
            Self::Ragged { expected, .. } => {
                return format!("give every row {}", count(*expected, "cell"));
            }
            Self::BadValue { field, example, .. } => {
                return format!("write it like `{field}: {example},`");
            }
            Self::Unreadable(_) => "check the path and its permissions",
            Self::NotFound { .. } => "check the path, or see the names with `baby-shark list`",
            Self::NoLevels => "levels in a folder end in .ron, .txt or .in",
            Self::TooManyBytes => "use a smaller board, or packed rows such as \"4321\"",
            Self::Binary | Self::Encoding => "save the level as plain UTF-8 text",
            Self::Empty | Self::NoCells => "the smallest level is `Level(rows: [\"S 1\"])`",
            Self::NoShark => "put `S` or `9` where the shark starts",
            Self::SecondShark => "keep one, and make the others water (`.` or `0`)",
            Self::TooFewRows { .. } => "add the missing rows, or correct the size line",
            Self::TooManyRows { .. } => "remove the extra rows, or correct the size line",
            Self::OneLine { .. } => {
                "put each row on its own line; if the board is a single row, write its shark as `S`"
            }
            Self::FishTooBig(_) => "fish have sizes 1 to 6; `9` is the shark and `#` is rock",
            Self::UnknownCell(_) => {
                "use `.` or `0` for water, `1` to `6` for fish, `S` or `9` for the shark, `#` for rock"
            }
            Self::LongCell(_) => {
                "fish have sizes 1 to 6; if these are several cells, put spaces between them"
            }
            Self::BlankCell => "write `0` for water",
            Self::SideTooLong => "use a smaller board",
            Self::TooLargeForWindow(_) => "`baby-shark solve` answers larger boards",
            Self::TooDeep => "`rows` is one list of rows; look for brackets that are never closed",
            Self::CurlyQuote => "use straight quotes (\"); word processors and blogs curl them",
            Self::SpecialSpace => "replace such spaces with plain ones; they come from web pages",
            Self::NewerVersion(_) => "open it with a newer Baby Shark",
            Self::UnknownField { .. } => {
                "the fields are version, name, description, shark_size, expected_seconds and rows"
            }
            Self::SharkSize => "leave it out for the usual size of 2",
            Self::NotARow => "write a row as \"4 3 2 1\" or as [4, 3, 2, 1]",
            Self::Syntax(_) => {
                "a level looks like `Level(name: \"Reef\", rows: [\"S 1\", \". 2\"])`; check commas, quotes and brackets"
            }
        };
        fix.to_owned()
    }
}
