//! Builds one solution, judges it, and saves the board that it fails on.

use std::{path::Path, time::Duration};

use indicatif::ProgressBar;

use super::processes::{
    JudgeError, Onlooker, Processes, RunOptions, Solution,
    archive::{self, Saved},
};
use crate::{
    cli::{Outcome, language::for_errors, tell, with_bar},
    judge::{Judgement, Plan, Refusal, Stage, Verdict, judge},
    steps::finish,
    text::{judge::stage_name, tr},
};

pub(super) struct Judged {
    pub judgement: Judgement,
    pub limit: Duration,
    /// The compiler, if it refused the solution.
    pub tool: String,
    pub saved: Option<Saved>,
}

impl Onlooker for ProgressBar {
    fn stage_began(&self, stage: Stage) {
        self.unset_length();
        self.set_position(0);
        self.set_message(for_errors(|| stage_name(stage)));
        if let Some(boards) = stage.boards() {
            self.set_length(boards as u64);
        }
    }

    fn board_tested(&self) {
        self.inc(1);
    }
}

pub(super) fn judge_solution(
    solution: &Solution,
    how: &RunOptions,
    plan: &Plan,
) -> Result<Judged, JudgeError> {
    let outcome = with_bar(
        || stage_name(Stage::Building),
        |bar| {
            let mut processes = Processes::build(solution, how, bar)?;
            let plan = Plan { notes: processes.notes(), ..plan.clone() };
            Ok((finish(judge(&mut processes, &plan))?, processes.pace.limit))
        },
    );
    let file = match solution {
        Solution::File(file) => Some(file.as_path()),
        Solution::Command(_) => None,
    };
    match outcome {
        Ok((judgement, limit)) => Ok(Judged { limit, ..Judged::saving(judgement, file) }),
        Err(JudgeError::BuildFailed { tool, output }) => {
            let judgement = Judgement::refused(Refusal { output, doubt: None });
            Ok(Judged { tool, ..Judged::saving(judgement, file) })
        }
        Err(error) => Err(error),
    }
}

impl Judged {
    pub fn saving(judgement: Judgement, solution: Option<&Path>) -> Self {
        let saved = judgement.failure.as_ref().and_then(|trial| {
            let saved = archive::save(&trial.case, solution);
            saved.map_err(|error| tell(|| tr!("judge-not-saved", reason = error))).ok()
        });
        Self { judgement, limit: Duration::ZERO, tool: String::new(), saved }
    }

    pub fn outcome(&self) -> Outcome {
        match self.judgement.verdict() {
            Some(Verdict::Ac) => Outcome::Success,
            Some(Verdict::Ce) => Outcome::Refused,
            _ => Outcome::FailedCheck,
        }
    }
}
