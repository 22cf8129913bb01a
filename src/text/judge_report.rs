//! A judgement in words, the same in a terminal and on the judge's page.

use std::time::Duration;

use super::{
    catalogue::tr,
    hunt::{trace_end, trace_meal, trace_start},
    judge::{advice, hint, mistake_names, rule_advice, rule_name},
    judge_finding::{doubt, finding},
};
use crate::{
    judge::{
        Case, Exit, Judgement, Standing, Symptom, Trial, Verdict,
        solution::{
            edit::{EditKind, SourceEdit},
            hints::{self, compiler_lines, error_lines, last_lines},
            source::SourceLanguage,
        },
    },
    rules::Meals,
};

/// In a terminal. The page folds its table away instead.
const MOST_MEALS_SHOWN: usize = 60;

/// Who gave the answers.
#[derive(Clone, Copy)]
pub(crate) enum Witness {
    Runner {
        limit: Duration,
        seed: u64,
        language: Option<SourceLanguage>,
        /// Whether advice may name a flag or a command.
        has_flags: bool,
    },
    #[allow(dead_code, reason = "only the command line meets it")]
    Person,
}

/// The parts of a report, in the order that they are read. An empty one is left out.
#[derive(Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JudgeReport {
    headline: String,
    finding: String,
    diagnosis: String,
    rule: String,
    board: String,
    comparison: String,
    right_hunt: String,
    standings: String,
    /// How to let the judge see the meals, and the line to paste for it.
    unseen: String,
    meal_line: String,
    notes: String,
}

impl JudgeReport {
    pub fn of(judgement: &Judgement, witness: Witness) -> Self {
        let mut report = Self {
            headline: headline(judgement, witness),
            notes: notes(judgement),
            ..Self::default()
        };
        let Some(trial) = &judgement.failure else {
            report.finding = match (judgement.doubt(), witness) {
                (Some(why), _) => doubt(why),
                (_, Witness::Runner { has_flags, .. }) if judgement.skipped > 0 => {
                    tr!("judge-skipped", boards = judgement.skipped, has_flags)
                }
                _ => String::new(),
            };
            return report;
        };
        report.board = trial.case.input().trim_end().to_owned();
        report.comparison = comparison(trial, witness);
        report.right_hunt = right_hunt(&trial.case, witness);
        if let Witness::Runner { language, .. } = witness {
            report.finding = finding(judgement, trial).join("\n");
            let is_logic = judgement
                .symptoms
                .iter()
                .all(|symptom| matches!(symptom, Symptom::ReadsAFile | Symptom::SameAnswer));
            let may_help = matches!(judgement.verdict(), Some(Verdict::Wa | Verdict::Tle));
            if judgement.observation.is_none() && is_logic && may_help {
                report.unseen = tr!("judge-unseen", is_code = language.is_some());
                report.meal_line =
                    language.map_or("meal ROW COL SECONDS", SourceLanguage::meal_line).to_owned();
            }
        }
        if judgement.doubt().is_none() {
            report.diagnosis = diagnosis(judgement);
            report.rule = first_wrong_rule(judgement).unwrap_or_default();
            report.standings = standings(judgement);
        }
        report
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn paragraphs(self) -> Vec<String> {
        let unseen = format!("{}\n    {}", self.unseen, self.meal_line).trim().to_owned();
        let lead = [self.headline, self.finding, self.diagnosis, self.rule, self.board];
        let rest = [self.comparison, self.right_hunt, self.standings, unseen, self.notes];
        lead.into_iter().chain(rest).filter(|paragraph| !paragraph.is_empty()).collect()
    }
}

/// The verdict and its cause, on one line.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) fn summary(judgement: &Judgement) -> String {
    let verdict = serde_json::to_value(judgement.verdict()).unwrap_or_default();
    let found =
        judgement.failure.as_ref().and_then(|trial| finding(judgement, trial).into_iter().next());
    let refused = judgement.refusal.as_ref().and_then(|refusal| {
        compiler_lines(&refusal.output)
            .into_iter()
            .find(|line| line.to_lowercase().contains("error"))
    });
    let causes = [
        diagnosis(judgement),
        refused.or(found).unwrap_or_default(),
        first_wrong_rule(judgement).unwrap_or_default(),
        notes(judgement),
    ];
    let cause = causes.iter().find_map(|cause| cause.lines().next()).map(str::to_owned);
    let cause = cause.unwrap_or_else(|| tr!("judge-boards-passed", boards = judgement.passed));
    format!("{:<4}  {cause}", verdict.as_str().unwrap_or_default())
}

/// A compiler's words, and what they point to.
pub(crate) fn build_failure(output: &str) -> String {
    let lines = compiler_lines(output).into_iter();
    lines.chain(hints::for_build(output).map(hint)).collect::<Vec<_>>().join("\n")
}

fn headline(judgement: &Judgement, witness: Witness) -> String {
    let boards = judgement.passed;
    match (judgement.verdict(), witness) {
        (None, _) => tr!("judge-no-verdict"),
        (Some(Verdict::Ac), Witness::Person) => tr!("judge-passed-by-hand", boards),
        (Some(Verdict::Ac), Witness::Runner { seed, .. }) => tr!("judge-accepted", boards, seed),
        (Some(Verdict::Edit), _) => tr!("judge-needs-edit", boards),
        (Some(Verdict::Ce), _) => tr!("judge-does-not-compile"),
        (Some(Verdict::Wa), _) => tr!("judge-wrong-answer"),
        (Some(Verdict::Tle), _) => tr!("judge-time-limit"),
        (Some(Verdict::Re), _) => tr!("judge-runtime-error"),
        (Some(Verdict::Ole), _) => tr!("judge-output-limit"),
        (Some(Verdict::Mle), _) => tr!("judge-memory-limit"),
    }
}

fn notes(judgement: &Judgement) -> String {
    let edits = judgement.notes.edits.iter().map(|&SourceEdit { kind, line }| match kind {
        EditKind::ReadsAFile => tr!("edit-reads-a-file", line),
        EditKind::ClassName => tr!("edit-class-name", line),
        EditKind::Package => tr!("edit-package", line),
        EditKind::LocalModule | EditKind::LocalSource => tr!("edit-needs-another-file", line),
    });
    let standard = judgement.notes.standard.map(|standard| tr!("note-standard", standard));
    edits.chain(standard).collect::<Vec<_>>().join("\n")
}

pub(crate) fn first_wrong_rule(judgement: &Judgement) -> Option<String> {
    let rule = judgement.rules.first_wrong()?;
    Some(format!("{}\n{}", tr!("judge-broken-rule", rule = rule_name(rule)), rule_advice(rule)))
}

fn comparison(Trial { case, run }: &Trial, witness: Witness) -> String {
    let mut lines = vec![tr!("judge-expected", seconds = case.expected())];
    match last_lines(&run.stdout).split_first() {
        None => lines.push(tr!("judge-got-nothing")),
        Some((first, others)) => {
            lines.push(tr!("judge-got", line = first));
            lines.extend(others.iter().map(|line| format!("          {line}")));
        }
    }
    match (&run.exit, witness) {
        (Exit::TimedOut, Witness::Runner { limit, .. }) => {
            lines.push(tr!("judge-still-running", seconds = limit.as_secs_f64()));
        }
        (Exit::TooMuchOutput, _) => lines.push(tr!("judge-printed-too-much")),
        (Exit::Crashed(status), _) => {
            lines.extend(status.as_ref().map(|status| tr!("judge-ended-with", status)));
            lines.extend(error_lines(&run.stderr));
        }
        (Exit::Unsure(_), _) => lines.extend(error_lines(&run.stderr)),
        (Exit::TimedOut | Exit::Finished | Exit::TooMuchMemory, _) => {}
    }
    lines.join("\n")
}

fn right_hunt(case: &Case, witness: Witness) -> String {
    let count = case.level().meals().count();
    if count > MOST_MEALS_SHOWN && !matches!(witness, Witness::Runner { has_flags: false, .. }) {
        return tr!("judge-many-meals", meals = count);
    }
    let (mut meals, mut number) = (Meals::new(case.level().sea()), 0);
    let mut lines = vec![trace_start(meals.sea())];
    while let Some(meal) = meals.next() {
        number += 1;
        lines.push(trace_meal(number, meal, meals.sea()));
    }
    lines.push(trace_end(meals.sea()));
    lines.join("\n")
}

pub(crate) fn diagnosis_title(judgement: &Judgement) -> Option<String> {
    let diagnosis = judgement.diagnosis.as_ref()?;
    let mistakes = mistake_names(&diagnosis.model);
    Some(if diagnosis.is_partial {
        tr!("diagnosis-partial", mistakes)
    } else {
        tr!("diagnosis", mistakes, certain = judgement.is_certain)
    })
}

fn diagnosis(judgement: &Judgement) -> String {
    let has = |symptom| judgement.symptoms.contains(&symptom);
    match (judgement.model(), diagnosis_title(judgement)) {
        (Some(model), Some(title)) => {
            let advice = model.mistakes().into_iter().map(advice);
            [title].into_iter().chain(advice).collect::<Vec<_>>().join("\n")
        }
        _ if has(Symptom::TooSlow) => tr!("diagnosis-too-slow"),
        _ if has(Symptom::DebugOutput) => tr!("diagnosis-debug-output"),
        _ if has(Symptom::ByteOrderMark) => tr!("diagnosis-byte-order-mark"),
        _ => String::new(),
    }
}

fn standings(judgement: &Judgement) -> String {
    let line = |standing| {
        let rules = judgement.rules.iter().filter(|&(_, found)| found == standing);
        let rules = rules.map(|(rule, _)| rule_name(rule)).collect::<Vec<_>>().join(", ");
        match standing {
            _ if rules.is_empty() => None,
            Standing::Right => Some(tr!("rules-right", rules)),
            Standing::Wrong => Some(tr!("rules-wrong", rules)),
            Standing::Untested => Some(tr!("rules-untested", rules)),
        }
    };
    let lines = [Standing::Right, Standing::Wrong, Standing::Untested].into_iter().filter_map(line);
    lines.collect::<Vec<_>>().join("\n")
}
