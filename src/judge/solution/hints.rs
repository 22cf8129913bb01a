//! What a compiler's or a program's own words point to.

use crate::words::cropped;

const LINES_SHOWN: usize = 10;
/// Node puts the place and the source line above the error.
const LINES_ABOVE_ERROR: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hint {
    /// A global variable has the name of something in the C library.
    TakenName(&'static str),
    MissingHeader,
    MissingInclude,
    MemoryCap,
}

pub(crate) fn for_build(output: &str) -> Option<Hint> {
    let has = |words: &[&str]| words.iter().any(|words| output.contains(words));
    let clashes = ["redeclared as different kind", "as different kind of symbol"];
    let clash = output.lines().find(|line| clashes.iter().any(|words| line.contains(words)));
    let names_it = |name: &&str| {
        clash.is_some_and(|line| {
            line.split(|c: char| !c.is_alphanumeric()).any(|word| word == *name)
        })
    };
    if let Some(name) =
        ["time", "y0", "y1", "j0", "j1", "index", "clock"].into_iter().find(names_it)
    {
        Some(Hint::TakenName(name))
    } else if has(&["No such file or directory", "file not found"]) {
        Some(Hint::MissingHeader)
    } else {
        let words = ["is defined in header", "did you forget to", "include the header"];
        let is_unknown_name = has(&["was not declared", "undeclared identifier"])
            && has(&["memset", "INT_MAX", "sort", "tuple", "queue", "vector", "abs"]);
        (has(&words) || is_unknown_name).then_some(Hint::MissingInclude)
    }
}

pub(crate) fn for_crash(stderr: &str) -> Option<Hint> {
    let words = ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];
    words.iter().any(|words| stderr.contains(words)).then_some(Hint::MemoryCap)
}

pub(crate) fn last_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<_> =
        text.trim().lines().rev().take(LINES_SHOWN).map(|line| cropped(line, 200)).collect();
    lines.reverse();
    lines
}

/// The last lines, unless the one that holds the error is further up, as in Node and Java.
pub(crate) fn error_lines(stderr: &str) -> Vec<String> {
    let lines: Vec<_> = stderr.trim().lines().collect();
    let holds_error = |line: &&str| {
        let first_word = line.split([' ', ':']).next().unwrap_or_default();
        first_word.ends_with("Error")
            || line.starts_with("Exception in thread")
            || line.contains("panicked at")
    };
    let last_start = lines.len().saturating_sub(LINES_SHOWN);
    let start = lines.iter().rposition(holds_error).map(|at| at.saturating_sub(LINES_ABOVE_ERROR));
    let shown = lines.iter().skip(start.unwrap_or(last_start).min(last_start)).take(LINES_SHOWN);
    shown.map(|line| cropped(line, 200)).collect()
}
