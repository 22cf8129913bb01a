//! Levels: their two file formats, their faults, packs, the generator and the built-in ones.

pub(crate) mod built_in;
pub(crate) mod code;
mod decode;
mod error;
mod fault;
pub(crate) mod generate;
pub(crate) mod limits;
pub(crate) mod link;
mod model;
pub(crate) mod pack;
mod read;
mod report;
pub(crate) mod reshape;
mod rewrite;
mod ron_fields;
mod ron_reader;
pub(crate) mod ron_scan;
mod ron_shortcut;
mod ron_slips;
mod ron_tidy;
mod rows;
mod text_reader;
mod titles;
pub(crate) mod write;

pub(crate) use decode::{decode, encode_like};
pub use error::LevelError;
pub(crate) use error::{Excerpt, Label, Problem};
pub(crate) use fault::{Fault, Wanted};
pub use model::Level;
pub(crate) use rewrite::rewrite;
pub(crate) use titles::could_hold_a_level;

#[cfg(test)]
mod code_tests;
#[cfg(test)]
mod tests;
