//! What a program did on one board, and what that counts as.

use super::doubt::Doubt;
use crate::judge::{Case, Prediction, Rule};

pub(crate) const BYTE_ORDER_MARK: char = '\u{FEFF}';

#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exit {
    Finished,
    /// With its status, where there is one.
    Crashed(Option<String>),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
    Unsure(Doubt),
}

#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Run {
    pub exit: Exit,
    pub stdout: String,
    pub stderr: String,
}

/// A way of failing. Shrinking keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FailureKind {
    WrongAnswer,
    /// The last line is right, but there is more before it.
    ExtraOutput,
    TimeOut,
    Crash,
    TooMuchOutput,
    TooMuchMemory,
    /// It may be no failure at all on the real judge.
    Unsure,
}

/// A run, as far as a model can foresee one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Number(u64),
    Hang,
    NoNumber,
    /// A number that no time could be, such as -1 or 3.0.
    Nonsense,
    /// The run says nothing about the program.
    Unknown,
}

impl Answer {
    pub fn fits(self, prediction: Prediction) -> bool {
        match (prediction, self) {
            (Prediction::Prints(seconds) | Prediction::MayHang(seconds), Self::Number(number)) => {
                seconds == number
            }
            (Prediction::Hangs | Prediction::MayHang(_), Self::Hang) => true,
            (Prediction::NoAnswer, Self::NoNumber) | (_, Self::Unknown) => true,
            _ => false,
        }
    }
}

/// Whether no run could fit both.
pub(crate) fn tell_apart(one: Prediction, other: Prediction) -> bool {
    match one {
        Prediction::Prints(seconds) => !Answer::Number(seconds).fits(other),
        Prediction::Hangs => !Answer::Hang.fits(other),
        Prediction::NoAnswer => !Answer::NoNumber.fits(other),
        Prediction::MayHang(seconds) => {
            tell_apart(Prediction::Prints(seconds), other) && tell_apart(Prediction::Hangs, other)
        }
    }
}

impl Run {
    /// What a person says that their program did: a line of output, `hang` or `crash`.
    pub fn reported(words: &str) -> Self {
        let (exit, stdout) = match words.trim().to_lowercase().as_str() {
            "hang" => (Exit::TimedOut, ""),
            "crash" => (Exit::Crashed(None), ""),
            _ => (Exit::Finished, words.trim()),
        };
        Self { exit, stdout: stdout.to_owned(), stderr: String::new() }
    }

    /// Keeps only what the answer is read from, since a program may print megabytes on every board.
    pub fn forget_bulk(&mut self) {
        const KEPT: usize = 1 << 12;
        let start =
            self.stdout.floor_char_boundary(self.stdout.trim_end().len().saturating_sub(KEPT));
        self.stdout = self.stdout[start..].to_owned();
        self.stderr = String::new();
    }

    /// The last line is the answer.
    pub(crate) fn answer(&self) -> Answer {
        let output = self.stdout.trim_start_matches(BYTE_ORDER_MARK);
        let line = output.trim_end().lines().next_back().unwrap_or_default().trim();
        match (&self.exit, line.parse::<u64>()) {
            (Exit::TimedOut | Exit::TooMuchOutput | Exit::TooMuchMemory, _) => Answer::Hang,
            (Exit::Unsure(_), _) => Answer::Unknown,
            (Exit::Crashed(_), _) => Answer::NoNumber,
            (Exit::Finished, Ok(number)) if number.to_string() == line => Answer::Number(number),
            _ if line.contains(|c: char| c.is_ascii_digit()) => Answer::Nonsense,
            _ => Answer::NoNumber,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub case: Case,
    pub run: Run,
}

impl Trial {
    pub fn failure_kind(&self) -> Option<FailureKind> {
        let has_more = || {
            let output = &self.run.stdout;
            output.starts_with(BYTE_ORDER_MARK) || output.split_whitespace().nth(1).is_some()
        };
        match self.run.exit {
            Exit::TimedOut => Some(FailureKind::TimeOut),
            Exit::TooMuchOutput => Some(FailureKind::TooMuchOutput),
            Exit::TooMuchMemory => Some(FailureKind::TooMuchMemory),
            Exit::Unsure(_) => Some(FailureKind::Unsure),
            Exit::Crashed(_) => Some(FailureKind::Crash),
            Exit::Finished if !self.sighting().is_right() => Some(FailureKind::WrongAnswer),
            Exit::Finished => has_more().then_some(FailureKind::ExtraOutput),
        }
    }

    pub(crate) fn sighting(&self) -> Sighting {
        Sighting { case: self.case.clone(), answer: self.run.answer(), blames: None }
    }
}

/// A trial without the bulk of its output.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub case: Case,
    pub answer: Answer,
    /// The rule that its meals were seen to break, where that is not the board's own.
    pub blames: Option<Rule>,
}

impl Sighting {
    pub fn is_right(&self) -> bool {
        self.answer == Answer::Number(self.case.expected())
    }

    pub fn is_wrong(&self) -> bool {
        !self.is_right() && self.answer != Answer::Unknown
    }
}
