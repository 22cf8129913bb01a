//! What a compiler's or a program's own words point to.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{edit::NOTICE, source::pattern};
use crate::words::cropped;

const LINES_SHOWN: usize = 10;
/// Node puts the place and the source line above the error.
const LINES_ABOVE_ERROR: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hint {
    /// A global variable has the name of something in the C library.
    TakenName(&'static str),
    CppAsC,
    MissingHeader,
    MissingInclude,
}

pub(crate) fn for_build(output: &str) -> Option<Hint> {
    static CPP_HEADER_IN_C: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"\.c:\d+.*error: '?(\w+|bits/stdc\+\+\.h)(: No such|' file not)")
    });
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
    } else if CPP_HEADER_IN_C.is_match(output) {
        Some(Hint::CppAsC)
    } else if has(&["No such file or directory", "file not found"]) {
        Some(Hint::MissingHeader)
    } else {
        let words = ["is defined in header", "did you forget to", "include the header"];
        let is_unknown_name =
            has(&["was not declared", "undeclared identifier", "no template named"])
                && has(&["memset", "INT_MAX", "sort", "tuple", "queue", "vector", "abs"]);
        (has(&words) || is_unknown_name).then_some(Hint::MissingInclude)
    }
}

/// The line of the solution that a compiler's first error is about.
pub(crate) fn refused_line(output: &str) -> Option<u32> {
    let errors = output.lines().filter(|line| line.contains("error"));
    errors.chain(output.lines()).find_map(line_named)
}

/// Where the compiler warns that a function can end without returning its value.
pub(crate) fn missing_return(output: &str) -> Option<u32> {
    output.lines().filter(|line| line.contains("return-type]")).find_map(|warning| {
        // Gcc gives the same name to its warning of a `main` with no type.
        line_named(warning).filter(|_| !warning.contains("with no type"))
    })
}

/// The line of the solution in which it crashed, if its runtime says.
pub(crate) fn crashed_line(stderr: &str) -> Option<u32> {
    // Python names the innermost call last, and the others first.
    let mut lines = stderr.lines();
    let innermost = lines.clone().rfind(|line| line.contains("solution.py\", line"));
    innermost.map_or_else(|| lines.find_map(line_named), line_named)
}

fn line_named(text: &str) -> Option<u32> {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"(?:[sS]olution\.(?:c|cpp|js|rs|kt):|solution\.py", line |\.java:)(\d+)"#)
    });
    let is_library = ["at java.", "at jdk.", "at babyshark.", "at kotlin.", "BabySharkLauncher"];
    let found = PLACE.captures(text).filter(|_| !is_library.iter().any(|name| text.contains(name)));
    found?[1].parse().ok()
}

/// The one line that says what went wrong.
pub(crate) fn error_message(stderr: &str) -> Option<String> {
    let lines = own_lines(stderr);
    let at = lines.iter().rposition(|line| holds_error(line))?;
    // Rust and C++ give the reason on the next line.
    let is_preamble =
        ["panicked at", "terminate called"].iter().any(|said| lines[at].contains(said));
    let line = lines.get(at + usize::from(is_preamble)).unwrap_or(&lines[at]);
    Some(cropped(line.trim().trim_start_matches("Exception in thread \"main\" "), 200))
}

#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) fn ran_out_of_memory(stderr: &str) -> bool {
    let words = ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];
    words.iter().any(|words| stderr.contains(words))
}

/// A compiler's first errors are the ones that matter.
pub(crate) fn compiler_lines(output: &str) -> Vec<String> {
    output.lines().take(3 * LINES_SHOWN).map(|line| cropped(line, 400)).collect()
}

pub(crate) fn last_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<_> =
        text.trim().lines().rev().take(LINES_SHOWN).map(|line| cropped(line, 200)).collect();
    lines.reverse();
    lines
}

/// The last lines, unless the one that holds the error is further up, as in Node and Java.
pub(crate) fn error_lines(stderr: &str) -> Vec<String> {
    let lines = own_lines(stderr);
    let last_start = lines.len().saturating_sub(LINES_SHOWN);
    let error = lines.iter().rposition(|line| holds_error(line));
    let start = error.map(|at| at.saturating_sub(LINES_ABOVE_ERROR));
    let shown = lines.iter().skip(start.unwrap_or(last_start).min(last_start)).take(LINES_SHOWN);
    shown.map(|line| cropped(line, 200)).collect()
}

/// Without those that were written for the judge.
fn own_lines(stderr: &str) -> Vec<&str> {
    let is_own = |line: &&str| !line.starts_with(NOTICE) && !line.starts_with("meal ");
    stderr.trim().lines().filter(is_own).collect()
}

fn holds_error(line: &str) -> bool {
    let first_word = line.split([' ', ':']).next().unwrap_or_default();
    ["Error", "Exception", "StopIteration"].iter().any(|end| first_word.ends_with(end))
        || line.contains("panicked at")
        || line.starts_with("terminate called")
}
