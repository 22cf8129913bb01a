//! `baby-shark judge`.

mod by_hand;
mod command;
mod json;
pub(crate) mod processes;

pub(crate) use command::{JudgeOptions, run};
