//! What `judge --json` prints.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::judging::Judged;
use crate::judge::{
    DifferenceKind, Mistake, Model, Symptom, Verdict,
    solution::{
        edit::SourceEdit,
        hints::{compiler_lines, error_lines, last_lines},
    },
    standings::Standings,
};

/// The result for programs to read.
#[derive(Serialize)]
pub(super) struct JudgementJson<'a> {
    file: Option<String>,
    verdict: Option<Verdict>,
    board: Option<&'a str>,
    expected: Option<u64>,
    got: Option<String>,
    stderr: Option<String>,
    line: Option<u32>,
    seen_meals: Option<Vec<SeenMealJson>>,
    first_difference: Option<DifferenceJson>,
    rules: Standings,
    diagnosis: Vec<Mistake>,
    partial: bool,
    certain: bool,
    symptoms: &'a [Symptom],
    edits: &'a [SourceEdit],
    standard: Option<u32>,
    seed: u64,
    passed: usize,
    skipped: usize,
    input_file: Option<String>,
    level_file: Option<String>,
}

#[derive(Serialize)]
struct SeenMealJson {
    row: usize,
    col: usize,
    time: Option<u64>,
}

#[derive(Serialize)]
struct DifferenceJson {
    meal: usize,
    kind: DifferenceKind,
    line: Option<u32>,
}

impl Judged {
    pub(super) fn json(&self, file: Option<&PathBuf>, seed: u64) -> JudgementJson<'_> {
        let (judgement, text) = (&self.judgement, |path: &Path| path.display().to_string());
        let failure = judgement.failure.as_ref();
        let refusal = judgement.refusal.as_ref().map(|refusal| compiler_lines(&refusal.output));
        let stderr = refusal.or(failure.map(|trial| error_lines(&trial.run.stderr)));
        let seen_meals = judgement.observation.as_ref().map(|seen| {
            let meals = seen.hunt.meals.iter();
            meals
                .map(|meal| SeenMealJson {
                    row: meal.cell.row,
                    col: meal.cell.col,
                    time: meal.time,
                })
                .collect()
        });
        JudgementJson {
            file: file.map(|file| text(file)),
            verdict: judgement.verdict(),
            board: failure.map(|trial| trial.case.input()),
            expected: failure.map(|trial| trial.case.expected()),
            got: failure.map(|trial| last_lines(&trial.run.stdout).join("\n")),
            stderr: stderr.map(|lines| lines.join("\n")),
            line: judgement.line(),
            seen_meals,
            first_difference: judgement.difference.as_ref().map(|first| DifferenceJson {
                meal: first.meal,
                kind: first.kind,
                line: first.line(),
            }),
            rules: judgement.rules,
            diagnosis: judgement.model().map(Model::mistakes).unwrap_or_default(),
            partial: judgement.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.is_partial),
            certain: judgement.is_certain,
            symptoms: &judgement.symptoms,
            edits: &judgement.notes.edits,
            standard: judgement.notes.standard,
            seed,
            passed: judgement.passed,
            skipped: judgement.skipped,
            input_file: self.saved.as_ref().map(|saved| text(&saved.input)),
            level_file: self.saved.as_ref().map(|saved| text(&saved.level)),
        }
    }
}
