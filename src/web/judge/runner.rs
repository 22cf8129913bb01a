//! Runs a solution in the page's worker, one board at a time.

use std::time::Duration;

use serde::{Deserialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use super::outcome::in_each_language;
use crate::{
    judge::{
        Case, Exit, Run, Stage, Trial,
        solution::{doubt::Doubt, pace::Pace, source::SourceLanguage},
        tester::{Manner, Patience, Runner},
    },
    platform::Instant,
    text::judge::stage_name,
};

#[wasm_bindgen(js_namespace = babySharkJudge)]
extern "C" {
    /// Gives [`Ran`], as JSON.
    #[wasm_bindgen(catch, js_name = run)]
    async fn run_once(input: &str, manner: &str, milliseconds: f64) -> Result<JsValue, JsValue>;
    /// The label is JSON, with the words in each language.
    fn progress(label: &str, done: usize, total: usize);
}

#[derive(Deserialize)]
struct Ran {
    run: Run,
    milliseconds: u64,
    /// Why a failure might not be the program's own.
    suspicion: Option<Doubt>,
}

/// What a call of the page's gave, from its JSON.
pub(super) fn call<T: DeserializeOwned>(json: JsValue) -> Result<T, JsValue> {
    Ok(serde_json::from_str(&json.as_string().unwrap_or_default()).map_err(JsError::from)?)
}

pub(super) struct PageRunner {
    pub pace: Pace,
    language: SourceLanguage,
    label: String,
    boards: usize,
    done: usize,
    ends: Option<Instant>,
}

impl PageRunner {
    pub fn new(language: SourceLanguage) -> Self {
        let mut pace = Pace::new(language.usual_limit(), None, false);
        // Java can be slower still, so on a large board it is never too slow for sure.
        pace.slowness = match language {
            SourceLanguage::JavaScript => 2,
            SourceLanguage::Python => 3,
            _ => 6,
        };
        Self { pace, language, label: String::new(), boards: 0, done: 0, ends: None }
    }

    async fn run_within(
        &mut self,
        case: &Case,
        manner: Manner,
        limit: Duration,
    ) -> Result<Ran, JsValue> {
        progress(&self.label, self.done, self.boards);
        self.done += 1;
        call(run_once(case.input(), manner.name(), limit.as_millis() as f64).await?)
    }
}

impl Runner for PageRunner {
    type Error = JsValue;

    fn begin(&mut self, stage: Stage) {
        self.ends = self.pace.time_for(stage).map(|time| Instant::now() + time);
        self.label =
            serde_json::to_string(&in_each_language(|| stage_name(stage))).unwrap_or_default();
        (self.done, self.boards) = (0, stage.boards().unwrap_or(0));
    }

    fn is_out_of_time(&self) -> bool {
        self.ends.is_some_and(|end| Instant::now() >= end)
    }

    async fn run(
        &mut self,
        cases: &[Case],
        patience: Patience,
        last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<Trial>, JsValue> {
        let mut trials = Vec::new();
        for case in cases {
            let limit = self.pace.limit_for(case, patience);
            let Ran { mut run, milliseconds, suspicion } =
                self.run_within(case, Manner::Usual, limit).await?;
            let took = Duration::from_millis(milliseconds);
            let is_unsure = match run.exit {
                Exit::Finished => limit > self.pace.limit && took > self.pace.limit,
                Exit::TimedOut => {
                    self.language == SourceLanguage::Java
                        && case.is_large()
                        && limit > self.pace.limit
                }
                _ => false,
            };
            if is_unsure {
                run.exit = Exit::Unsure(Doubt::Slow);
            } else if run.exit != Exit::TimedOut {
                self.pace.note(case, took);
            }
            let mut trial = Trial { case: case.clone(), run };
            let may_yet_end = trial.run.exit == Exit::TimedOut && patience == Patience::Brief;
            if let Some(doubt) =
                suspicion.filter(|_| trial.failure_kind().is_some() && !may_yet_end)
            {
                trial.run.exit = Exit::Unsure(doubt);
            }
            let is_last = last(&trial);
            if !is_last {
                trial.run.forget_bulk();
            }
            trials.push(trial);
            if is_last || self.is_out_of_time() {
                break;
            }
        }
        Ok(trials)
    }

    async fn run_as(&mut self, case: &Case, manner: Manner) -> Result<Run, JsValue> {
        use SourceLanguage::{C, Cpp, Python};
        let has_watcher = manner == Manner::Watched && matches!(self.language, Python | C | Cpp);
        let limit = self.pace.limit_for_one(case, has_watcher) * if has_watcher { 2 } else { 1 };
        Ok(self.run_within(case, manner, limit).await?.run)
    }
}
