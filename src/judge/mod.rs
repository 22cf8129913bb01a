//! Tests someone's own solution: finds a board that breaks it, shrinks it, says which rule it
//! breaks, and names its mistakes. Start with `stages.rs`.

pub(crate) mod boards;
mod interview;
mod judgement;
mod mistakes;
pub(crate) mod solution;
mod stages;
pub(crate) mod standings;
pub(crate) mod tester;

pub(crate) use boards::case::Case;
pub(crate) use boards::rule::Rule;
pub(crate) use interview::{Interview, MOST_QUESTIONS};
pub(crate) use judgement::{Judgement, Symptom};
pub(crate) use mistakes::hunt::Prediction;
pub(crate) use mistakes::mistake::Mistake;
pub(crate) use mistakes::model::{BadMistakes, Mistakes, Model};
pub(crate) use mistakes::parting::{Deed, Parting};
#[cfg(feature = "window")]
pub(crate) use mistakes::{
    hunt::MistakenHunt,
    parting::parting,
    suspects::{LARGEST_EXPLAINED, explanations},
};
pub(crate) use solution::trial::{Exit, FailureKind, Run, Trial};
pub(crate) use stages::{Plan, judge};
pub(crate) use standings::Standing;
pub(crate) use tester::Stage;

#[cfg(test)]
mod tests;
