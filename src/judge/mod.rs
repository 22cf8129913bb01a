//! Tests someone's own solution: finds a board that breaks it, shrinks it, says which rule it
//! breaks, and names its mistakes. Start with `stages.rs`.

mod boards;
mod case;
mod diagnose;
mod flaw;
pub(crate) mod hints;
mod hunt;
mod interview;
mod judgement;
mod look_alike;
mod mistake;
mod model;
mod pace;
mod parting;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod processes;
mod rule;
mod rule_boards;
mod shrink;
pub(crate) mod source;
mod stages;
mod standings;
mod suspects;
mod tester;
mod traps;
mod trial;

pub(crate) use case::Case;
pub(crate) use hunt::{MistakenHunt, Prediction};
pub(crate) use interview::{Interview, MOST_QUESTIONS};
pub(crate) use judgement::{Judgement, Symptom};
pub(crate) use mistake::Mistake;
pub(crate) use model::{BadMistakes, Mistakes, Model};
pub(crate) use parting::{Deed, Parting, parting};
pub(crate) use rule::Rule;
pub(crate) use stages::{Plan, judge};
pub(crate) use standings::Standing;
pub(crate) use suspects::{LARGEST_EXPLAINED, explanations};
pub(crate) use tester::Stage;
pub(crate) use trial::{Exit, FailureKind, Run, Trial};
#[cfg(target_family = "wasm")]
pub(crate) use {
    pace::Pace,
    tester::{Patience, Runner},
};

#[cfg(test)]
mod tests;
