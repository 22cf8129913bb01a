//! Data in, whole sentences out. The sentences are in `assets/text/`.

mod argument;
pub(crate) mod authors_report;
mod built_in;
pub(crate) mod catalogue;
pub(crate) mod hunt;
pub(crate) mod judge;
pub(crate) mod judge_finding;
pub(crate) mod judge_report;
mod language;
pub(crate) mod level_errors;
mod reasons;
mod remembered;

pub(crate) use argument::Argument;
pub(crate) use built_in::{translate_chapter, translate_level};
pub(crate) use catalogue::{Catalogue, tr};
pub(crate) use language::Language;
#[cfg(feature = "window")]
pub(crate) use {built_in::shown_name, hunt::time_or_dots, reasons::paste_failure};

#[cfg(test)]
mod tests;
