//! Levels: their two file formats, their faults, packs, the generator and the built-in ones.

use errors::report::Report;

pub(crate) mod built_in;

mod errors;
pub(crate) mod generate;
pub(crate) mod limits;
mod model;
pub(crate) mod pack;
mod read;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) mod reshape;
pub(crate) mod ron;
mod rows;
mod share;
mod text;
pub(crate) mod write;

pub use errors::error::LevelError;
pub(crate) use errors::error::{Excerpt, ExcerptLabel, Problem};
pub(crate) use errors::fault::{Fault, Wanted};
pub use model::Level;
pub(crate) use read::read_text;
pub(crate) use ron::rewrite::rewrite;
pub(crate) use share::{code, link, pack_code::SharedPack};
pub(crate) use text::titles::could_hold_a_level;

#[cfg(test)]
mod tests;
