//! `baby-shark judge`.

mod by_hand;
mod command;
mod commands_to_type;
mod json;
mod judging;
pub(crate) mod processes;
mod several;

pub(crate) use command::{JudgeOptions, run};
