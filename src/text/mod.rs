//! Data in, whole sentences out. The sentences are in `assets/text/`.

mod argument;
mod catalogue;
mod hunt;
pub(crate) mod judge;
pub(crate) mod judge_report;
pub(crate) mod level_errors;
mod reasons;

pub(crate) use argument::Argument;
pub(crate) use catalogue::{Catalogue, tr};
pub(crate) use hunt::{time_or_dots, trace_end, trace_meal, trace_start};
pub(crate) use reasons::paste_failure;

#[cfg(test)]
mod tests;
