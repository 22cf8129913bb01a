//! Takes a solution from the page, has it built, and judges it.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{
    outcome::PageOutcome,
    runner::{PageRunner, call},
};
use crate::{
    judge::{
        Case, Judgement, Plan, Refusal, judge,
        solution::{
            doubt::Doubt,
            hints::missing_return,
            java::{JavaClass, LAUNCHER},
            prepared::{BuildNotes, PreparedSource},
            source::SourceLanguage,
        },
        watching::instrument::instrumented,
    },
    level::{Level, generate::Dice},
    text::judge_report::Witness,
};

// The other side is `JudgeHost` in `web/src/judge/engine.ts`. A call fails when the user stops it.
#[wasm_bindgen(js_namespace = babySharkJudge)]
extern "C" {
    /// The listener gets each request, as JSON.
    #[wasm_bindgen(js_name = listen)]
    fn listen_for_requests(listener: &Closure<dyn Fn(String)>);
    /// Takes a `Sources` as JSON, and gives a [`Compiled`].
    #[wasm_bindgen(catch)]
    async fn build(sources: &str) -> Result<JsValue, JsValue>;
    /// Takes a [`PageOutcome`] as JSON, or nothing if a call failed.
    fn finish(outcome: Option<String>);
}

#[derive(Deserialize)]
struct JudgeRequest {
    language: SourceLanguage,
    source: String,
    /// The board that the last version failed on.
    first: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Compiled {
    is_built: bool,
    output: String,
    doubt: Option<Doubt>,
    standard: Option<u32>,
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

async fn carry_out(
    JudgeRequest { language, source, first }: JudgeRequest,
) -> Result<PageOutcome, JsValue> {
    let source = PreparedSource::new(language, &source);
    let Compiled { is_built, output, doubt, standard } = call(build(&sources(&source)).await?)?;
    let (mut runner, seed) = (PageRunner::new(language), Dice::fresh_seed());
    let judgement = if is_built {
        let missing_return = missing_return(&output).filter(|_| language == SourceLanguage::Cpp);
        let notes = BuildNotes { edits: source.edits, standard, missing_return };
        let first = first.and_then(|board| Case::new(Level::parse(&board).ok()?));
        judge(&mut runner, &Plan { seed, first, notes, ..Plan::default() }).await?
    } else {
        Judgement::refused(Refusal { output, doubt })
    };
    let witness = Witness::Runner {
        limit: runner.pace.limit,
        seed,
        language: Some(language),
        has_flags: false,
    };
    Ok(PageOutcome::of(&judgement, witness))
}

/// The other side is `Sources` in `web/src/judge/messages.ts`.
fn sources(source: &PreparedSource) -> String {
    let mut json = serde_json::json!({ "text": source.text });
    match source.language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            json["watched"] = instrumented(&source.text).into();
        }
        SourceLanguage::Java => {
            let class = JavaClass::of(&source.text);
            json["java"] = serde_json::json!({
                "file": class.file(),
                "main": class.qualified(),
                "launcher": class.launcher(),
                "launcherFile": format!("{LAUNCHER}.java"),
                "launcherText": class.launcher_source(),
            });
        }
        _ => {}
    }
    json.to_string()
}
