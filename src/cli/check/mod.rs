//! `baby-shark check`.

mod command;
mod one_level;
mod summary;

pub(super) use command::{Options, run};
