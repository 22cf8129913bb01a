//! What a watcher wrote while a program ran. The watchers are `watch.py` and `watch.c` in
//! `assets/judge/`, and each line of theirs is `@@`, a letter and its fields:
//!
//! | Line | Says that |
//! |---|---|
//! | `@@h HOLDER` | something in the program holds just the board's fish |
//! | `@@e HOLDER ROW COL LINE` | a fish left it |
//! | `@@x HOLDER` | it changed as no board would, so it is a copy or a queue |
//! | `@@n NAME VALUE` | a number changed |
//! | `@@s LINE`, `@@o LINE` | a statement began, or a turn of a loop |
//! | `@@q` | the watcher stopped it, after too long without a meal |

use std::collections::{BTreeMap, BTreeSet};

use super::seen::{SeenMeal, Stuck};
use crate::rules::Cell;

/// How many of the last steps show where a program goes round.
const STEPS_IN_LOOP: usize = 10_000;

#[derive(Default)]
pub(super) struct Trace<'a> {
    /// The meals of each holder that can be a board, each with its place among the trace's lines.
    pub holders: BTreeMap<&'a str, Vec<(usize, SeenMeal)>>,
    /// Each new value of each number, likewise.
    pub numbers: BTreeMap<&'a str, Vec<(usize, i64)>>,
    steps: Vec<u32>,
    /// Each turn of a loop: how many steps came before it, and its line.
    turns: Vec<(usize, u32)>,
    pub was_stopped: bool,
}

impl<'a> Trace<'a> {
    pub fn read(stderr: &'a str) -> Self {
        let mut trace = Self::default();
        // The program's own words may have no line break after them.
        let lines = stderr.lines().filter_map(|line| Some(line.split_once("@@")?.1));
        for (moment, line) in lines.enumerate() {
            trace.add(moment, line);
        }
        trace
    }

    fn add(&mut self, moment: usize, line: &'a str) -> Option<()> {
        match *line.split(' ').collect::<Vec<_>>() {
            ["h", holder] => _ = self.holders.insert(holder, Vec::new()),
            ["x", holder] => _ = self.holders.remove(holder),
            ["e", holder, row, col, line] => {
                let cell = Cell::new(row.parse().ok()?, col.parse().ok()?);
                let meal = SeenMeal { cell, time: None, line: line.parse().ok() };
                self.holders.get_mut(holder)?.push((moment, meal));
            }
            ["n", name, value] => {
                let (values, value) = (self.numbers.entry(name).or_default(), value.parse().ok()?);
                if values.last().map_or(0, |&(_, last)| last) != value {
                    values.push((moment, value));
                }
            }
            ["s", line] => self.steps.push(line.parse().ok()?),
            ["o", line] => self.turns.push((self.steps.len(), line.parse().ok()?)),
            ["q"] => self.was_stopped = true,
            _ => {}
        }
        Some(())
    }

    pub fn last_line(&self) -> Option<u32> {
        self.steps.last().copied()
    }

    pub fn stuck(&self) -> Option<Stuck> {
        let since = self.steps.len().saturating_sub(STEPS_IN_LOOP);
        let lately = self.turns.iter().filter(|&&(step, _)| step >= since);
        let loops: BTreeSet<_> = lately.map(|&(_, line)| line).collect();
        // The outermost is the one that was entered first.
        let head = self.turns.iter().map(|&(_, line)| line).find(|line| loops.contains(line));
        let mut lines: Vec<std::ops::RangeInclusive<u32>> = Vec::new();
        for &line in self.steps[since..].iter().chain(&loops).collect::<BTreeSet<_>>() {
            match lines.last_mut() {
                // A blank line, a brace or an `else` makes no gap.
                Some(range) if line - range.end() <= 3 => *range = *range.start()..=line,
                _ => lines.push(line..=line),
            }
        }
        self.was_stopped.then_some(Stuck { head, lines })
    }
}
