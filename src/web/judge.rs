//! The judge's page. It is a program of its own, so that the page need not load the game.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{
    judge::{
        Case, Exit, Judgement, Plan, Run, Stage, Symptom, Trial, judge,
        solution::{
            pace::Pace,
            source::{SourceLanguage, take_file_notice, with_files_renamed},
        },
        tester::{Patience, Runner},
    },
    level::{
        code,
        generate::Dice,
        link::{Link, Verb},
    },
    platform::Instant,
    text::{
        self,
        judge::stage_name,
        judge_report::{Witness, build_failure, report},
        tr,
    },
};

// The other side is `JudgeHost` in `web/src/judge/engine.ts`. A call fails when the user stops it.
#[wasm_bindgen(js_namespace = babySharkJudge)]
extern "C" {
    /// The listener gets each request, as JSON.
    #[wasm_bindgen(js_name = listen)]
    fn listen_for_requests(listener: &Closure<dyn Fn(String)>);
    /// Gives the compiler's errors, if there are any.
    #[wasm_bindgen(catch)]
    async fn build(source: &str) -> Result<JsValue, JsValue>;
    /// Gives [`Ran`], as JSON.
    #[wasm_bindgen(catch, js_name = run)]
    async fn run_once(input: &str, milliseconds: f64) -> Result<JsValue, JsValue>;
    /// The label is a [`Translated`] text, as JSON.
    fn progress(label: &str, done: usize, total: usize);
    /// Takes an [`PageReport`] as JSON, or nothing if a call failed.
    fn finish(outcome: Option<String>);
}

#[derive(Deserialize)]
struct JudgeRequest {
    language: SourceLanguage,
    source: String,
}

#[derive(Deserialize)]
struct Ran {
    run: Run,
    milliseconds: u64,
}

/// By each language's code, so that the page's switch works at once.
type Translated<T> = BTreeMap<&'static str, T>;

fn in_each_language<T>(write: impl Fn() -> T) -> Translated<T> {
    text::Language::ALL.map(|language| (language.code(), language.during(&write))).into()
}

#[derive(Default, Serialize)]
struct PageReport {
    verdict: &'static str,
    paragraphs: Translated<Vec<String>>,
    counterexample: Option<Counterexample>,
}

#[derive(Serialize)]
struct Counterexample {
    input: String,
    /// The index of each cell that the right shark eats, in order.
    meals: Vec<usize>,
    /// The end of the game's address that shows it.
    link: String,
}

/// Waits for the page's requests, and returns at once.
pub fn run_judge_page() {
    let listener = Closure::<dyn Fn(String)>::new(|json: String| {
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = match serde_json::from_str(&json) {
                Ok(request) => carry_out(request).await.ok(),
                Err(_) => None,
            };
            finish(outcome.and_then(|outcome| serde_json::to_string(&outcome).ok()));
        });
    });
    listen_for_requests(&listener);
    listener.forget();
}

async fn carry_out(JudgeRequest { language, source }: JudgeRequest) -> Result<PageReport, JsValue> {
    let renamed = with_files_renamed(&source).filter(|_| !language.has_wrapper());
    if let Some(errors) = build(&renamed.unwrap_or(source)).await?.as_string() {
        let paragraphs =
            in_each_language(|| vec![tr!("judge-does-not-compile"), build_failure(&errors)]);
        return Ok(PageReport { verdict: "CE", paragraphs, ..PageReport::default() });
    }
    let pace = Pace::new(language.usual_limit(), None, false);
    let mut worker =
        Worker { pace, stage: Stage::Building, ends: None, done: 0, reads_a_file: false };
    let seed = Dice::fresh_seed();
    let mut judgement =
        judge(&mut worker, &Plan { seed, cases: None, failed_before: Vec::new() }).await?;
    if worker.reads_a_file {
        judgement.symptoms.push(Symptom::ReadsAFile);
    }
    Ok(PageReport {
        verdict: judgement.verdict(),
        paragraphs: in_each_language(|| {
            report(&judgement, Witness::Runner { limit: worker.pace.limit, seed })
        }),
        counterexample: counterexample(&judgement),
    })
}

fn counterexample(judgement: &Judgement) -> Option<Counterexample> {
    let case = &judgement.failure.as_ref()?.case;
    let level = case.level();
    let mistake = judgement.diagnosis.as_ref().map(ToString::to_string);
    Some(Counterexample {
        input: case.input().to_owned(),
        meals: level.meals().map(|meal| level.board.size().index(meal.cell)).collect(),
        link: Link { mistake, ..Link::new(Verb::Watch, code::encode(level)) }.to_string(),
    })
}

/// The page's worker, which runs one board at a time.
struct Worker {
    pace: Pace,
    stage: Stage,
    ends: Option<Instant>,
    done: usize,
    reads_a_file: bool,
}

impl Runner for Worker {
    type Error = JsValue;

    fn begin(&mut self, stage: Stage) {
        self.ends = self.pace.time_for(stage).map(|time| Instant::now() + time);
        self.stage = stage;
        self.done = 0;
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
            let label = serde_json::to_string(&in_each_language(|| stage_name(self.stage)));
            progress(&label.unwrap_or_default(), self.done, self.stage.boards().unwrap_or(0));
            self.done += 1;
            let limit = self.pace.limit_for(case, patience).as_millis() as f64;
            let json = run_once(case.input(), limit).await?.as_string().unwrap_or_default();
            let Ran { mut run, milliseconds } =
                serde_json::from_str(&json).map_err(JsError::from)?;
            self.reads_a_file |= take_file_notice(&mut run.stderr);
            if run.exit != Exit::TimedOut {
                self.pace.note(case, Duration::from_millis(milliseconds));
            }
            let mut trial = Trial { case: case.clone(), run };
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
}
