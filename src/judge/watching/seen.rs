//! What a program was seen to do on one board.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{judge::solution::trial::Answer, rules::Cell, words::cropped};

/// More than the 399 fish of the largest legal board.
pub(crate) const MOST_SEEN_MEALS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeenMeal {
    pub cell: Cell,
    /// By the program's own clock.
    pub time: Option<u64>,
    /// The line that ate it.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeenEnd {
    Prints(u64),
    Hangs,
    /// It crashes, or prints no time.
    NoAnswer,
    /// A list of meals that was typed need not say.
    Unsaid,
}

/// As `--meals` and links have it: `0:2@3,1:0@5,prints:5`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeenHunt {
    pub meals: Vec<SeenMeal>,
    pub end: SeenEnd,
}

#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub hunt: SeenHunt,
    pub stuck: Option<Stuck>,
    /// The last line that it began.
    pub last_line: Option<u32>,
}

/// Where a program goes round without eating.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stuck {
    /// The line of the outermost loop. Endless recursion has none.
    pub head: Option<u32>,
    pub lines: Vec<RangeInclusive<u32>>,
}

impl From<Answer> for SeenEnd {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Number(seconds) => Self::Prints(seconds),
            Answer::Hang => Self::Hangs,
            Answer::NoNumber | Answer::Nonsense | Answer::Unknown => Self::NoAnswer,
        }
    }
}

impl fmt::Display for SeenHunt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let meals = self.meals.iter().map(|SeenMeal { cell, time, .. }| match time {
            Some(time) => format!("{}:{}@{time}", cell.row, cell.col),
            None => format!("{}:{}", cell.row, cell.col),
        });
        let end = match self.end {
            SeenEnd::Prints(seconds) => Some(format!("prints:{seconds}")),
            SeenEnd::Hangs => Some("hang".to_owned()),
            SeenEnd::NoAnswer => Some("crash".to_owned()),
            SeenEnd::Unsaid => None,
        };
        f.write_str(&meals.chain(end).collect::<Vec<_>>().join(","))
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum BadMeals {
    NotAMeal(String),
    TooMany,
}

impl FromStr for SeenHunt {
    type Err = BadMeals;

    fn from_str(list: &str) -> Result<Self, BadMeals> {
        let mut hunt = Self { meals: Vec::new(), end: SeenEnd::Unsaid };
        for item in list.split(',').map(str::trim) {
            hunt.add(item).ok_or_else(|| BadMeals::NotAMeal(cropped(item, 40)))?;
            if hunt.meals.len() > MOST_SEEN_MEALS {
                return Err(BadMeals::TooMany);
            }
        }
        Ok(hunt)
    }
}

impl SeenHunt {
    fn add(&mut self, item: &str) -> Option<()> {
        match item.split_once(':') {
            _ if self.end != SeenEnd::Unsaid => return None,
            None if item == "hang" => self.end = SeenEnd::Hangs,
            None if item == "crash" => self.end = SeenEnd::NoAnswer,
            None => return None,
            Some(("prints", seconds)) => self.end = SeenEnd::Prints(seconds.parse().ok()?),
            Some((row, rest)) => {
                let (col, time) = rest.split_once('@').unzip();
                // No board is larger, and so no sum of distances can overflow.
                let (row, col): (u16, u16) = (row.parse().ok()?, col.unwrap_or(rest).parse().ok()?);
                let time = time.map(str::parse).transpose().ok()?;
                let cell = Cell::new(row.into(), col.into());
                self.meals.push(SeenMeal { cell, time, line: None });
            }
        }
        Some(())
    }
}
