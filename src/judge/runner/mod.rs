//! Tests someone's own solution: finds a board that breaks it, shrinks it, and names the mistake.

pub(crate) mod archive;
mod boards;
mod case;
mod diagnose;
mod error;
mod process;
mod process_tree;
mod program;
mod shrink;
mod stages;
mod trial;

pub(crate) use error::JudgeError;
pub(crate) use process::Exit;
pub(crate) use program::Solution;
pub(crate) use stages::{JudgeOptions, Judgement, Onlooker, Stage, USUAL_LIMIT, judge};
pub(crate) use trial::{FailureKind, Trial};
