//! Puts the calls of `assets/judge/watch.h` into a C or C++ program, leaving its lines where they are.
//!
//! It goes by tokens, not by a parse. Where that misleads it, the copy does not build or does not
//! give the same answer, and nothing is shown.

use crate::judge::solution::tokens::{CodeToken, code_tokens};

const ASSIGNMENTS: [&str; 3] = ["=", "+=", "-="];
/// No program nests this deep, and each level here is a call.
const DEEPEST: usize = 100;

pub(crate) fn instrumented(source: &str) -> String {
    let tokens = code_tokens(source);
    let mut walk = Instrumenter {
        tokens: &tokens,
        at: 0,
        insertions: Vec::new(),
        names: Vec::new(),
        function: 0,
        depth: 0,
    };
    while walk.at < tokens.len() {
        if walk.starts_function() {
            walk.function += 1;
            walk.statement(false);
        } else {
            walk.at += 1;
        }
    }
    walk.insertions.sort_by_key(|&(place, _)| place);
    let (mut text, mut copied) = (String::new(), 0);
    for (place, insertion) in walk.insertions {
        text += &source[copied..place];
        text += &insertion;
        copied = place;
    }
    text + &source[copied..]
}

struct Instrumenter<'a> {
    tokens: &'a [CodeToken<'a>],
    at: usize,
    insertions: Vec<(usize, String)>,
    /// What has been stored into, and in which function. The watcher knows each by its place here.
    names: Vec<(usize, String)>,
    function: usize,
    depth: usize,
}

impl Instrumenter<'_> {
    fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn starts_function(&self) -> bool {
        let before = |count| self.text(self.at.wrapping_sub(count));
        let mut heading =
            self.tokens[..self.at].iter().rev().take_while(|token| !";{}".contains(token.text));
        self.text(self.at) == "{"
            && (before(1) == ")" || [before(2), before(1)] == [")", "const"])
            && !heading.any(|token| token.text == "constexpr")
    }

    /// The first of `ends` from `at` on that is not inside brackets.
    fn find(&self, mut at: usize, ends: &[&str]) -> usize {
        let mut depth = 0_usize;
        while at < self.tokens.len() && !(depth == 0 && ends.contains(&self.text(at))) {
            match self.text(at) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth == 0 => break,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            at += 1;
        }
        at
    }

    fn insert(&mut self, before: usize, text: String) {
        self.insertions.extend(self.tokens.get(before).map(|token| (token.start, text)));
    }

    /// Only a statement that is `in_block` can have another put before it.
    fn statement(&mut self, in_block: bool) {
        let (start, Some(first)) =
            (self.at, self.tokens.get(self.at).filter(|_| self.depth < DEEPEST))
        else {
            return self.at = self.tokens.len();
        };
        let step = format!("baby_shark_step({})", first.line);
        if in_block && !["{", "else", "case", "default", "catch"].contains(&first.text) {
            self.insert(start, format!("{step};"));
        }
        self.depth += 1;
        match first.text {
            "{" => {
                self.at += 1;
                while !["}", ""].contains(&self.text(self.at)) {
                    self.statement(true);
                }
                self.at += 1;
            }
            "if" | "while" | "for" | "switch" | "catch" => {
                self.note_turns(start);
                self.at = self.find(start + 2, &[]) + 1;
                self.statement(false);
                if first.text == "if" && self.text(self.at) == "else" {
                    self.statement(false);
                }
            }
            "else" | "try" | "do" => {
                self.at += 1;
                self.statement(false);
                if first.text == "do" {
                    self.statement(false);
                }
            }
            "case" | "default" => self.at = self.find(start, &[":"]) + 1,
            _ => self.simple_statement(if in_block { "" } else { &step }),
        }
        self.depth -= 1;
    }

    fn note_turns(&mut self, keyword: usize) {
        let condition = match self.text(keyword) {
            "while" => keyword + 2,
            "for" => self.find(keyword + 2, &[";"]) + 1,
            _ => return,
        };
        // A range has no condition, and a declaration can have nothing before it.
        let declares = ["auto", "int"].contains(&self.text(condition));
        if self.text(condition - 1) != ")" && !declares {
            let always = if self.text(condition) == ";" { "1" } else { "" };
            self.insert(
                condition,
                format!("baby_shark_turn({}), {always}", self.tokens[keyword].line),
            );
        }
    }

    fn simple_statement(&mut self, step: &str) {
        let start = self.at;
        let end = self.find(start, &[";", "{"]);
        let opens_body = self.text(end) == "{" && self.text(end.wrapping_sub(1)) == ")";
        if opens_body {
            // A lambda, or a macro that stands for a loop's head.
            self.at = end;
            self.statement(false);
            if [";", "(", ","].contains(&self.text(self.at)) {
                self.at = self.find(self.at, &[";"]) + 1;
            }
            return;
        }
        let end = self.find(end, &[";"]);
        self.at = end + usize::from(self.text(end) != "}");
        if self.text(end) == ";" && self.is_expression(start) {
            if !step.is_empty() {
                self.insert(start, format!("{step},"));
            }
            let line = self.tokens[start].line;
            let notes: String =
                self.stores(start, end).into_iter().map(|(from, to)| self.note(from, to)).collect();
            self.insert(end, format!("{notes}, baby_shark_done({line})"));
        }
    }

    fn is_expression(&self, mut at: usize) -> bool {
        while self.text(at + 1) == "::" {
            at += 2;
        }
        let is_keyword =
            ["return", "delete", "throw", "goto", "auto", "int"].contains(&self.text(at));
        let goes_on = ["[", ".", "->", "(", "++", "--", ">>"].iter().chain(&ASSIGNMENTS);
        ["*", "++", "--"].contains(&self.text(at))
            || (!is_keyword && goes_on.into_iter().any(|&next| next == self.text(at + 1)))
    }

    /// The tokens of each thing that a statement assigns to or reads into.
    fn stores(&self, start: usize, end: usize) -> Vec<(usize, usize)> {
        let is_scan =
            self.text(start).starts_with("scanf") || self.text(start).starts_with("fscanf");
        let mut stores = Vec::new();
        let (mut from, mut is_read) = (if is_scan { start + 2 } else { start }, false);
        while from < end {
            let to = self.find(from, &[",", ";", ">>", "=", "+=", "-="]);
            match (self.text(from), self.text(to)) {
                ("&", _) if is_scan => stores.push((from + 1, to)),
                ("++" | "--", _) => stores.push((from + 1, to)),
                _ if ["++", "--"].contains(&self.text(to - 1)) => stores.push((from, to - 1)),
                (_, next) if is_read || ASSIGNMENTS.contains(&next) => stores.push((from, to)),
                _ => {}
            }
            let is_after_stream = ["cin", "fin", "in"].contains(&self.text(to - 1));
            is_read = self.text(to) == ">>" && (is_read || is_after_stream);
            from = to + 1;
        }
        // It is looked at again after the statement, which must change nothing.
        let has_effect = |token: &CodeToken| ["(", "=", "++", "--", "?"].contains(&token.text);
        stores.retain(|&(from, to)| from < to && !self.tokens[from..to].iter().any(has_effect));
        stores
    }

    fn note(&mut self, from: usize, to: usize) -> String {
        let words: Vec<_> = self.tokens[from..to].iter().map(|token| token.text).collect();
        let name = (self.function, words.join(" "));
        let id = self.names.iter().position(|known| *known == name).unwrap_or(self.names.len());
        let note = format!(", BABY_SHARK_STORE({id}, {})", name.1);
        if id == self.names.len() {
            self.names.push(name);
        }
        note
    }
}
