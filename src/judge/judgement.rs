//! How a judging came out.

use serde::Serialize;

use super::{
    mistakes::{mistake::Mistake, model::Model},
    solution::{
        hints::{error_lines, last_lines},
        trial::{FailureKind, Trial},
    },
    standings::Standings,
};

/// Something about a program other than its logic.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Symptom {
    /// Right on every small board, but out of time on a large one.
    TooSlow,
    DebugOutput,
    ByteOrderMark,
    ReadsAFile,
}

#[derive(Clone)]
pub(crate) struct Judgement {
    /// Boards answered rightly before the search ended.
    pub passed: usize,
    /// Boards left out for lack of time.
    pub skipped: usize,
    pub failure: Option<Trial>,
    pub rules: Standings,
    pub diagnosis: Option<Model>,
    /// False if time or questions ran out before the diagnosis was sure.
    pub is_certain: bool,
    pub symptoms: Vec<Symptom>,
}

impl Default for Judgement {
    fn default() -> Self {
        Self {
            passed: 0,
            skipped: 0,
            failure: None,
            rules: Standings::default(),
            diagnosis: None,
            is_certain: true,
            symptoms: Vec::new(),
        }
    }
}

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
    pub fn verdict(&self) -> &'static str {
        match self.failure.as_ref().and_then(Trial::failure_kind) {
            None => "AC",
            Some(FailureKind::WrongAnswer | FailureKind::ExtraOutput) => "WA",
            Some(FailureKind::TimeOut) => "TLE",
            Some(FailureKind::Crash) => "RE",
            Some(FailureKind::TooMuchOutput) => "OLE",
        }
    }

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
