//! `baby-shark check`.

mod command;
mod one_level;
mod summary;

pub(crate) use command::{CheckOptions, run};
