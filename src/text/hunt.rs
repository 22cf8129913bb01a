//! A hunt's times and endings in words.

use std::fmt;

use super::catalogue::{Catalogue, tr};
use crate::rules::Ending;

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!(in Catalogue::english(), "ending", ending = self))
    }
}

/// A time that may still be being worked out.
pub(crate) fn time_or_dots(seconds: Option<u64>) -> String {
    match seconds {
        Some(seconds) => tr!("time", seconds = seconds),
        None => "…".to_owned(),
    }
}
