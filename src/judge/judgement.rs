//! How a judging came out.

use serde::Serialize;

use super::{
    Exit, FailureKind, Model, Trial,
    solution::{
        doubt::Doubt,
        hints::{crashed_line, refused_line},
        prepared::BuildNotes,
    },
    standings::Standings,
    watching::{difference::Difference, seen::Observation},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Verdict {
    Ac,
    Wa,
    Tle,
    Re,
    Ole,
    Mle,
    Ce,
    Edit,
}

/// Something about a program other than its logic.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Symptom {
    /// Right on every small board, but out of time on a large one.
    TooSlow,
    DebugOutput,
    ByteOrderMark,
    ReadsAFile,
    /// It printed one number, whatever the board.
    SameAnswer,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagnosis {
    pub model: Model,
    /// Whether the program also fails in a way that the model does not.
    pub is_partial: bool,
}

/// What a compiler said of a program that it did not build.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub output: String,
    pub doubt: Option<Doubt>,
}

#[derive(Clone)]
pub(crate) struct Judgement {
    /// Boards answered rightly before the search ended.
    pub passed: usize,
    /// Boards left out for lack of time.
    pub skipped: usize,
    pub refusal: Option<Refusal>,
    pub failure: Option<Trial>,
    /// What the program did on the failing board, if that was seen and can be trusted.
    pub observation: Option<Observation>,
    pub difference: Option<Difference>,
    pub rules: Standings,
    pub diagnosis: Option<Diagnosis>,
    /// False if time or questions ran out before the diagnosis was sure.
    pub is_certain: bool,
    pub symptoms: Vec<Symptom>,
    pub notes: BuildNotes,
}

impl Default for Judgement {
    fn default() -> Self {
        Self {
            passed: 0,
            skipped: 0,
            refusal: None,
            failure: None,
            observation: None,
            difference: None,
            rules: Standings::default(),
            diagnosis: None,
            is_certain: true,
            symptoms: Vec::new(),
            notes: BuildNotes::default(),
        }
    }
}

impl Judgement {
    pub fn refused(refusal: Refusal) -> Self {
        Self { refusal: Some(refusal), ..Self::default() }
    }

    /// `None` where there is a [`doubt`](Self::doubt).
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self.failure.as_ref().and_then(Trial::failure_kind) {
            _ if self.doubt().is_some() => return None,
            _ if self.refusal.is_some() => Verdict::Ce,
            None if self.notes.edits.is_empty() => Verdict::Ac,
            None => Verdict::Edit,
            Some(FailureKind::TimeOut) => Verdict::Tle,
            Some(FailureKind::Crash) => Verdict::Re,
            Some(FailureKind::TooMuchOutput) => Verdict::Ole,
            Some(FailureKind::TooMuchMemory) => Verdict::Mle,
            Some(_) => Verdict::Wa,
        })
    }

    pub fn doubt(&self) -> Option<&Doubt> {
        match (&self.refusal, &self.failure.as_ref().map(|trial| &trial.run.exit)) {
            (Some(refusal), _) => refusal.doubt.as_ref(),
            (_, Some(Exit::Unsure(doubt))) => Some(doubt),
            _ => None,
        }
    }

    pub fn model(&self) -> Option<&Model> {
        self.diagnosis.as_ref().map(|diagnosis| &diagnosis.model)
    }

    /// The line of the solution to look at first.
    pub fn line(&self) -> Option<u32> {
        if let Some(refusal) = &self.refusal {
            return refused_line(&refusal.output);
        }
        let Some(Trial { run, .. }) = &self.failure else {
            return self.notes.edits.first().map(|edit| edit.line);
        };
        let observed = self.observation.as_ref();
        self.notes.missing_return.or(match run.exit {
            Exit::Unsure(Doubt::OutOfRange(line)) => line,
            Exit::Crashed(_) => {
                crashed_line(&run.stderr).or(observed.and_then(|seen| seen.last_line))
            }
            _ => (observed.and_then(|seen| seen.stuck.as_ref()?.head))
                .or(self.difference.as_ref().and_then(Difference::line)),
        })
    }
}
