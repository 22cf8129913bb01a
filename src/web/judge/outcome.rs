//! A judgement as the page shows it. The other side is `Outcome` in `web/src/judge/engine.ts`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    judge::{Judgement, Verdict},
    level::{
        code,
        link::{Link, Verb},
    },
    rules::Cell,
    text::{
        Language,
        judge_report::{JudgeReport, Witness, build_failure},
    },
};

/// By each language's code, so that the page's switch works at once.
type Translated<T> = BTreeMap<&'static str, T>;

pub(super) fn in_each_language<T>(write: impl Fn() -> T) -> Translated<T> {
    Language::ALL.map(|language| (language.code(), language.during(&write))).into()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PageOutcome {
    verdict: Option<Verdict>,
    report: Translated<JudgeReport>,
    compiler_words: Translated<String>,
    line: Option<u32>,
    counterexample: Option<Counterexample>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Counterexample {
    input: String,
    right: Vec<PageMeal>,
    own: Option<Vec<PageMeal>>,
    /// The first meal that differs, counted from 1.
    parts_at: Option<usize>,
    /// The end of the game's address that shows it.
    link: String,
}

#[derive(Serialize)]
struct PageMeal {
    row: usize,
    col: usize,
    time: Option<u64>,
}

impl PageOutcome {
    pub fn of(judgement: &Judgement, witness: Witness) -> Self {
        let refusal = judgement.refusal.as_ref();
        Self {
            verdict: judgement.verdict(),
            report: in_each_language(|| JudgeReport::of(judgement, witness)),
            compiler_words: in_each_language(|| {
                refusal.map(|said| build_failure(&said.output)).unwrap_or_default()
            }),
            line: judgement.line(),
            counterexample: counterexample(judgement),
        }
    }
}

fn counterexample(judgement: &Judgement) -> Option<Counterexample> {
    let case = &judgement.failure.as_ref()?.case;
    let seen = judgement.observation.as_ref().map(|seen| &seen.hunt);
    let meal = |Cell { row, col }, time| PageMeal { row, col, time };
    let link = Link {
        meals: seen.map(ToString::to_string),
        mistake: judgement.model().map(ToString::to_string),
        ..Link::new(Verb::Watch, code::encode(case.level()))
    };
    Some(Counterexample {
        input: case.input().to_owned(),
        right: case.level().meals().map(|right| meal(right.cell, Some(right.time))).collect(),
        own: seen.map(|seen| seen.meals.iter().map(|own| meal(own.cell, own.time)).collect()),
        parts_at: judgement.difference.as_ref().map(|first| first.meal),
        link: link.to_string(),
    })
}
