//! Levels: their two file formats, their faults, packs, the generator and the built-in ones.

pub(crate) mod built_in;
mod decode;
mod errors;
pub(crate) mod generate;
pub(crate) mod limits;
mod model;
pub(crate) mod pack;
mod read;
pub(crate) mod reshape;
pub(crate) mod ron;
mod rows;
pub(crate) mod share;
mod text;
pub(crate) mod write;

pub(crate) use decode::{decode, encode_like};
pub use errors::error::LevelError;
pub(crate) use errors::error::{Excerpt, ExcerptLabel, Problem};
pub(crate) use errors::fault::{Fault, Wanted};
pub use model::Level;
pub(crate) use ron::rewrite::rewrite;
pub(crate) use text::titles::could_hold_a_level;

#[cfg(test)]
mod tests;
