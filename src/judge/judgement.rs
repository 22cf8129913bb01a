//! How a judging came out.

use serde::Serialize;

use super::{FailureKind, Model, Trial, standings::Standings};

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
}
