//! A hunt's times and endings in words.

use std::fmt;

use super::catalogue::{Catalogue, tr};
use crate::rules::{Ending, Meal, Sea};

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!(in Catalogue::english(), "ending", ending = self))
    }
}

/// A time that may still be being worked out.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn time_or_dots(seconds: Option<u64>) -> String {
    match seconds {
        Some(seconds) => tr!("time", seconds),
        None => "…".to_owned(),
    }
}

pub(crate) fn trace_start(sea: &Sea) -> String {
    tr!("trace-start", cell = sea.shark().cell, size = sea.shark().size)
}

/// A row of the table of meals, under the headings if it is the first. `sea` is as the meal left it.
pub(crate) fn trace_meal(
    number: u64,
    Meal { cell, size, distance, time }: Meal,
    sea: &Sea,
) -> String {
    let mut row = format!("{number:>4}  {time:>4}  {cell:<10}  {size:>4}  {distance:>8}");
    if sea.shark().eaten == 0 {
        row = format!("{row}  {}", tr!("trace-grows", size = sea.shark().size));
    }
    if number == 1 { format!("{}\n{row}", tr!("trace-columns")) } else { row }
}

pub(crate) fn trace_end(sea: &Sea) -> String {
    tr!("trace-end", seconds = sea.seconds(), ending = sea.ending())
}
