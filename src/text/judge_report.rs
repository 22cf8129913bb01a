//! A judgement in words, the same in a terminal and on the judge's page.

use std::time::Duration;

use super::{
    catalogue::tr,
    hunt::{trace_end, trace_meal, trace_start},
    judge::{advice, hint, mistake_names, rule_advice, rule_name},
};
use crate::{
    judge::{
        Case, Exit, FailureKind, Judgement, Standing, Symptom, Trial,
        solution::hints::{self, error_lines, last_lines},
    },
    rules::Meals,
    words::printable,
};

const MOST_MEALS_SHOWN: usize = 60;

/// Who gave the answers.
#[derive(Clone, Copy)]
pub(crate) enum Witness {
    Runner {
        limit: Duration,
        seed: u64,
    },
    #[allow(dead_code, reason = "only the command line meets it")]
    Person,
}

/// Paragraphs, the verdict first.
pub(crate) fn report(judgement: &Judgement, witness: Witness) -> Vec<String> {
    let mut paragraphs = match &judgement.failure {
        None => vec![pass(judgement, witness)],
        Some(trial) => {
            let mut paragraphs = vec![headline(trial)];
            paragraphs.extend(first_wrong_rule(judgement));
            paragraphs.extend([
                trial.case.input().trim_end().to_owned(),
                comparison(trial, witness),
                right_hunt(&trial.case),
                diagnosis(judgement),
                standings(judgement),
            ]);
            paragraphs
        }
    };
    if judgement.symptoms.contains(&Symptom::ReadsAFile) {
        paragraphs.push(tr!("symptom-reads-a-file"));
    }
    paragraphs
}

/// A compiler's words, and what they point to.
pub(crate) fn build_failure(output: &str) -> String {
    let lines = output.lines().map(printable);
    lines.chain(hints::for_build(output).map(hint)).collect::<Vec<_>>().join("\n")
}

fn pass(judgement: &Judgement, witness: Witness) -> String {
    let Witness::Runner { seed, .. } = witness else {
        return tr!("judge-passed-by-hand", boards = judgement.passed);
    };
    let mut lines = vec![tr!("judge-accepted", boards = judgement.passed, seed)];
    if judgement.skipped > 0 {
        lines.push(tr!("judge-skipped", boards = judgement.skipped));
    }
    lines.join("\n")
}

fn headline(trial: &Trial) -> String {
    match trial.failure_kind() {
        Some(FailureKind::TimeOut) => tr!("judge-time-limit"),
        Some(FailureKind::Crash) => tr!("judge-runtime-error"),
        Some(FailureKind::TooMuchOutput) => tr!("judge-output-limit"),
        _ => tr!("judge-wrong-answer"),
    }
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
            lines.extend(hints::for_crash(&run.stderr).map(hint));
        }
        (Exit::TimedOut | Exit::Finished, _) => {}
    }
    lines.join("\n")
}

fn right_hunt(case: &Case) -> String {
    let count = case.level().meals().count();
    if count > MOST_MEALS_SHOWN {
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
    let names = mistake_names(judgement.diagnosis.as_ref()?);
    Some(tr!("diagnosis", mistakes = names, certain = judgement.is_certain))
}

fn diagnosis(judgement: &Judgement) -> String {
    let has = |symptom| judgement.symptoms.contains(&symptom);
    match (&judgement.diagnosis, diagnosis_title(judgement)) {
        (Some(model), Some(title)) => {
            let advice = model.mistakes().into_iter().map(advice);
            [title].into_iter().chain(advice).collect::<Vec<_>>().join("\n")
        }
        _ if has(Symptom::TooSlow) => tr!("diagnosis-too-slow"),
        _ if has(Symptom::DebugOutput) => tr!("diagnosis-debug-output"),
        _ if has(Symptom::ByteOrderMark) => tr!("diagnosis-byte-order-mark"),
        _ => tr!("diagnosis-unknown"),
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
