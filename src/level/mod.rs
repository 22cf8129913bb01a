//! Levels: their two file formats, their faults, the generator and the built-in ones.

pub(crate) mod built_in;
pub(crate) mod code;
mod decode;
mod error;
mod fault;
pub(crate) mod generate;
pub(crate) mod limits;
pub(crate) mod link;
mod model;
mod read;
mod report;
mod ron_reader;
pub(crate) mod ron_scan;
mod ron_slips;
mod ron_tidy;
mod rows;
mod text_reader;
mod titles;
pub(crate) mod write;

pub(crate) use decode::decode;
pub use error::LevelError;
pub(crate) use error::{Excerpt, Label, Problem};
pub(crate) use fault::{Fault, Wanted};
pub use model::Level;
pub(crate) use titles::could_hold_a_level;

#[cfg(test)]
mod code_tests;
#[cfg(test)]
mod tests;
