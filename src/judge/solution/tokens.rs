//! The words and marks of a program in a language that is written like C.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::source::pattern;

#[derive(Clone, Copy, Debug)]
pub(crate) struct CodeToken<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    /// Counted from 1.
    pub line: u32,
}

impl CodeToken<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

/// Without comments and the preprocessor's lines. A string is one token.
pub(crate) fn code_tokens(source: &str) -> Vec<CodeToken<'_>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"//.*|/\*(?s:.*?)(?:\*/|\z)|#(?:\\\r?\n|.)*",
            r#"|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*""#,
            r"|[\w$\x{80}-\x{10FFFF}]+|::|->|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%&|^!=<>]=|\S",
        ))
    });
    let (mut tokens, mut line, mut counted) = (Vec::new(), 1, 0);
    for found in TOKEN.find_iter(source) {
        line += source[counted..found.start()].matches('\n').count() as u32;
        counted = found.start();
        let text = found.as_str();
        if !["//", "/*", "#"].iter().any(|start| text.starts_with(start)) {
            tokens.push(CodeToken { text, start: found.start(), line });
        }
    }
    tokens
}
