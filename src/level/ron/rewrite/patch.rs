//! Edits to RON that keep its comments, its indents and its line ends.

use std::ops::Range;

use super::outline::Element;
use crate::{level::ron::tokens::comments, words::offset_of};

pub(super) struct TextPatch<'a> {
    source: &'a str,
    line_end: &'static str,
    edits: Vec<Edit>,
}

struct Edit {
    old: Range<usize>,
    new: String,
}

impl<'a> TextPatch<'a> {
    pub fn new(source: &'a str) -> Self {
        let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
        Self { source, line_end, edits: Vec::new() }
    }

    /// `old` is a slice of the source. Any comments in it are kept, after `new`.
    pub fn replace(&mut self, old: &str, new: &str) {
        let new = new.to_owned() + &self.comments_in(old);
        self.edits.push(Edit { old: self.range(old), new });
    }

    /// On a line of its own if the item has one, and then above the item's comments.
    pub fn insert_before(&mut self, item: &Element, new: &str) {
        let start = self.range(item.text).start;
        let Some(indent) = self.indent_at(start) else {
            return self.insert(start, format!("{new}, "));
        };
        let mut line = start - indent.len();
        while let Some(above) = self.source[..line].split_inclusive('\n').next_back()
            && above.trim_start().starts_with("//")
        {
            line -= above.len();
        }
        self.insert(line, format!("{indent}{new},{}", self.line_end));
    }

    /// On lines of their own if the item has one, and then below the item's comment.
    pub fn append(&mut self, last: &Element, new: &[String]) {
        let Range { start, end } = self.with_comma(last);
        let rest = self.source[end..].split_inclusive('\n').next().unwrap_or_default();
        let ends_line = rest.trim().is_empty() || rest.trim_start().starts_with("//");
        let (at, gap) = match self.indent_at(start) {
            Some(indent) if ends_line => {
                (end + rest.trim_end_matches(['\r', '\n']).len(), self.line_end.to_owned() + indent)
            }
            Some(indent) => (end, self.line_end.to_owned() + indent),
            None => (end, " ".to_owned()),
        };
        let lines: Vec<_> = new.iter().map(|new| format!("{gap}{new}")).collect();
        if last.comma.is_some() {
            self.insert(at, lines.join(",") + ",");
        } else {
            self.insert(end, ",".to_owned());
            self.insert(at, lines.join(","));
        }
    }

    /// Its line goes too, unless something else is on it.
    pub fn remove(&mut self, item: &Element) {
        let Range { mut start, mut end } = self.with_comma(item);
        let new = self.comments_in(&self.source[start..end]);
        let rest = self.source[end..].split_inclusive('\n').next().unwrap_or_default();
        match self.indent_at(start) {
            Some(indent) if new.is_empty() && rest.trim().is_empty() => {
                start -= indent.len();
                end += rest.len();
            }
            _ => end += rest.len() - rest.trim_start_matches(' ').len(),
        }
        self.edits.push(Edit { old: start..end, new });
    }

    /// `None` if two edits overlap.
    pub fn apply(mut self) -> Option<String> {
        self.edits.sort_by_key(|edit| (edit.old.start, edit.old.end));
        let (mut text, mut done) = (String::new(), 0);
        for Edit { old, new } in &self.edits {
            text += self.source.get(done..old.start)?;
            text += new;
            done = old.end;
        }
        Some(text + &self.source[done..])
    }

    fn insert(&mut self, at: usize, new: String) {
        self.edits.push(Edit { old: at..at, new });
    }

    fn range(&self, part: &str) -> Range<usize> {
        let start = offset_of(part, self.source);
        start..start + part.len()
    }

    fn with_comma(&self, item: &Element) -> Range<usize> {
        self.range(item.text).start..self.range(item.comma.unwrap_or(item.text)).end
    }

    /// `None` unless the line has only spaces before this place.
    fn indent_at(&self, at: usize) -> Option<&'a str> {
        let (_, before) = self.source[..at].rsplit_once('\n')?;
        before.trim().is_empty().then_some(before)
    }

    fn comments_in(&self, text: &str) -> String {
        let end = |comment: &str| if comment.starts_with("//") { self.line_end } else { "" };
        comments(text).map(|comment| format!(" {}{}", comment.trim_end(), end(comment))).collect()
    }
}
