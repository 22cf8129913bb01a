//! A solution's text: its language and the files that it names.

use std::{sync::LazyLock, time::Duration};

use regex_lite::{Captures, Regex};

use crate::words::cropped;

/// What the temporary copy calls the files that the solution reads and writes.
pub(crate) const INPUT_FILE: &str = "input.txt";
pub(crate) const OUTPUT_FILE: &str = "output.txt";

/// How many bytes on each side of a string are looked at, to see what is done with it.
const CONTEXT: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SourceLanguage {
    C,
    Cpp,
    Java,
    JavaScript,
    Kotlin,
    Python,
    Rust,
}

impl SourceLanguage {
    /// Whether a script in `assets/judge/` redirects its files as it runs.
    pub fn has_wrapper(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    /// What to paste where a fish is eaten, for the judge to see the meal.
    pub fn meal_line(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => r#"fprintf(stderr, "meal %d %d %d\n", row, col, seconds);"#,
            Self::Java => r#"System.err.println("meal " + row + " " + col + " " + seconds);"#,
            Self::JavaScript => r#"console.error("meal", row, col, seconds);"#,
            Self::Kotlin => r#"System.err.println("meal $row $col $seconds")"#,
            Self::Python => r#"print("meal", row, col, seconds, file=__import__("sys").stderr)"#,
            Self::Rust => r#"eprintln!("meal {} {} {}", row, col, seconds);"#,
        }
    }

    /// What the original judge allowed.
    pub fn usual_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::C | Self::Cpp | Self::Rust => 2,
            Self::Java | Self::Kotlin => 5,
            Self::Python | Self::JavaScript => 8,
        })
    }
}

pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns here are constants, and are tested")
}

/// A comment, an `#include`, a character or a string, in the languages that are written like C.
static TEXT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"//.*|/\*(?s:.*?)\*/|#\s*include.*|'(?:[^'\\\n]|\\.)'|"((?:[^"\\\n]|\\.)*)""#)
});
static FILE_NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\.(txt|in|inp|input|out|dat|data|text|log)\)?$"));
static OPENER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(fopen|freopen|fstream\s*\w*|\.open|File\w*(::\w+)?|Paths?\.(get|of)|to_string)\s*[({]\s*R?$",
    )
});
static WRITER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"ofstream|OutputStream|Writer|PrintStream|create|\.write|"\s*,\s*"[wa]"#)
});

pub(crate) struct Renamed {
    pub text: String,
    /// The first line that names a file.
    pub line: u32,
}

/// A compiled program's text with each file that it names moved into its own folder. `None` if it
/// names none.
pub(crate) fn with_files_renamed(source: &str) -> Option<Renamed> {
    let mut first = None;
    let renamed = TEXT.replace_all(source, |found: &Captures| {
        let (whole, Some(name)) = (&found[0], found.get(1)) else {
            return found[0].to_owned();
        };
        let (before, after) = (&source[..name.start() - 1], &source[name.end()..]);
        // A line may hold thousands of strings, and each must not cost the whole of it.
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let after = &after[..after.floor_char_boundary(CONTEXT)];
        let before = before.rsplit([';', '\n']).next().unwrap_or_default();
        let after = after.split([';', '\n']).next().unwrap_or_default();
        let Some(renamed) = new_name(name.as_str(), before, after) else {
            return whole.to_owned();
        };
        first.get_or_insert(name.start());
        format!("\"{renamed}\"")
    });
    let text = renamed.into_owned();
    Some(Renamed { text, line: source[..first?].matches('\n').count() as u32 + 1 })
}

#[derive(Debug, PartialEq)]
pub(crate) struct OutsidePath {
    pub line: usize,
    pub path: String,
}

/// The first string that still leads out of the program's folder once its files are renamed.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) fn outside_path(renamed: &str) -> Option<OutsidePath> {
    static OUTSIDE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^\(?(~?/[^\s/%\\*=+-]{2}|[A-Za-z]:(/|\\[^nt])|\\{4}\w|\.\.[/\\])")
    });
    let mut strings = TEXT.captures_iter(renamed).filter_map(|found| found.get(1));
    let found = strings.find(|string| {
        let path = string.as_str();
        let is_in_own_folder =
            renamed[..string.start()].trim_end_matches(['"', '+', ' ']).ends_with("\"./");
        let is_only_read = path.strip_prefix('/') == Some(INPUT_FILE);
        OUTSIDE.is_match(path) && !path.starts_with("/dev/") && !is_only_read && !is_in_own_folder
    })?;
    let line = renamed[..found.start()].matches('\n').count() + 1;
    Some(OutsidePath { line, path: cropped(found.as_str(), 80) })
}

/// `before` and `after` are the rest of the string's statement, and `after` starts at its quote.
fn new_name(name: &str, before: &str, after: &str) -> Option<String> {
    let is_joined_to_more = after[1..].trim_start().starts_with('+');
    if name.len() > 2 && (name.ends_with('/') || name.ends_with("\\\\")) && is_joined_to_more {
        return Some("./".to_owned());
    }
    let is_device = name.starts_with("/dev/") || name.starts_with("CON");
    if is_device || is_joined_to_more || !(FILE_NAME.is_match(name) || OPENER.is_match(before)) {
        return None;
    }
    let base = name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let is_written = WRITER.is_match(before) || WRITER.is_match(after) || base.starts_with("out");
    let file = if is_written { OUTPUT_FILE } else { INPUT_FILE };
    Some(if before.ends_with('R') {
        format!("({file})")
    } else if before.trim_end().ends_with('+') {
        format!("/{file}")
    } else {
        file.to_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_moved_into_the_programs_own_folder() {
        for (written, renamed) in [
            (r#"freopen("C:\\내 것\\a.txt", "r", stdin);"#, r#"freopen("input.txt", "r", stdin);"#),
            (r#"freopen("/tmp/a.txt", "w", stdout);"#, r#"freopen("output.txt", "w", stdout);"#),
            (r#"ifstream in("../16236");"#, r#"ifstream in("input.txt");"#),
            (r#"ifstream in(R"(C:\a.txt)");"#, r#"ifstream in(R"(input.txt)");"#),
            (r#"new FileReader(dir + "/src/a.in")"#, r#"new FileReader(dir + "/input.txt")"#),
            (r#"new File("D:/a/" + "b.txt")"#, r#"new File("./" + "/input.txt")"#),
            (r#"new PrintStream("/home/a.txt")"#, r#"new PrintStream("output.txt")"#),
        ] {
            assert_eq!(with_files_renamed(written).unwrap().text, renamed);
        }
        let others = r#"// "a.txt"
            #include "a.in"
            char quote = '"'; printf("%d\n", time); fopen("/dev/stdin", "r");"#;
        assert!(with_files_renamed(others).is_none());
    }

    #[test]
    fn a_path_that_cannot_be_renamed_is_found_with_its_line() {
        let line_of = |code: &str| {
            let source = format!("// \"/home/a\"\n{code}");
            let renamed = with_files_renamed(&source).map_or(source, |renamed| renamed.text);
            outside_path(&renamed).map(|found| found.line)
        };
        for code in [
            r#"#define LOG "/home/me/log""#,
            r#"sprintf(name, "C:\\mine\\%d.json", 1);"#,
            r#"fs::write("/Users/me/a.json", "7");"#,
            r#"new FileWriter(home + "/a.txt")"#,
        ] {
            assert_eq!(line_of(code), Some(2), "{code}");
        }
        for code in [
            r#"freopen("/tmp/a.txt", "w", stdout); fopen("/dev/stdin", "r");"#,
            r#"new PrintStream("D:/a/" + "out.txt"); new FileReader(dir + "/a.in");"#,
            r#"printf("%d/%d", a, b); puts("/"); printf("/n"); printf("x:\n");"#,
        ] {
            assert_eq!(line_of(code), None, "{code}");
        }
    }
}
