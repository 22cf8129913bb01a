//! What `judge --json` prints.

use serde::Serialize;

use crate::judge::{
    Judgement, Mistake, Model, Symptom,
    solution::hints::{error_lines, last_lines},
    standings::Standings,
};

/// The result for programs to read.
#[derive(Serialize)]
pub(crate) struct JudgementJson<'a> {
    verdict: &'static str,
    board: Option<&'a str>,
    expected: Option<u64>,
    got: Option<String>,
    stderr: Option<String>,
    rules: Standings,
    diagnosis: Vec<Mistake>,
    certain: bool,
    symptoms: &'a [Symptom],
    seed: u64,
    passed: usize,
    skipped: usize,
    pub input_file: Option<String>,
    pub level_file: Option<String>,
}

impl Judgement {
    pub fn json(&self, seed: u64) -> JudgementJson<'_> {
        let failure = self.failure.as_ref();
        JudgementJson {
            verdict: self.verdict(),
            board: failure.map(|trial| trial.case.input()),
            expected: failure.map(|trial| trial.case.expected()),
            got: failure.map(|trial| last_lines(&trial.run.stdout).join("\n")),
            stderr: failure.map(|trial| error_lines(&trial.run.stderr).join("\n")),
            rules: self.rules,
            diagnosis: self.diagnosis.as_ref().map(Model::mistakes).unwrap_or_default(),
            certain: self.is_certain,
            symptoms: &self.symptoms,
            seed,
            passed: self.passed,
            skipped: self.skipped,
            input_file: None,
            level_file: None,
        }
    }
}
