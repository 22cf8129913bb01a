//! Tests someone's own solution: finds a board that breaks it, shrinks it, sees which fish it
//! eats there, and names its mistakes. Start with `stages.rs`.

pub(crate) mod boards;
mod interview;
mod judgement;
mod mistakes;
pub(crate) mod solution;
mod stages;
pub(crate) mod standings;
pub(crate) mod tester;
pub(crate) mod watching;

pub(crate) use boards::case::Case;
pub(crate) use boards::rule::Rule;
pub(crate) use interview::{Interview, MOST_QUESTIONS};
pub(crate) use judgement::{Judgement, Refusal, Symptom, Verdict};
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
pub(crate) use watching::{
    difference::{Difference, DifferenceKind},
    seen::{SeenEnd, SeenHunt},
};

#[cfg(test)]
mod tests;
