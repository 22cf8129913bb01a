//! Data in, whole sentences out. The sentences are in `assets/text/`.

mod argument;
mod built_in;
mod catalogue;
mod hunt;
pub(crate) mod judge;
pub(crate) mod judge_report;
mod language;
pub(crate) mod level_errors;
mod reasons;
mod remembered;

pub(crate) use argument::Argument;
pub(crate) use built_in::{translate_chapter, translate_level};
#[cfg(target_family = "wasm")]
pub(crate) use catalogue::korean_has;
pub(crate) use catalogue::{Catalogue, tr};
pub(crate) use hunt::{time_or_dots, trace_end, trace_meal, trace_start};
pub(crate) use language::Language;
pub(crate) use reasons::paste_failure;

#[cfg(test)]
mod tests;
