//! One judging, stage by stage: find a failure, try each rule, shrink, watch its meals, and name the
//! mistakes.

use super::{
    Case, Exit, FailureKind, Rule, Trial,
    boards::{aimed, rule_boards, shrink::shrink, traps},
    judgement::{Judgement, Symptom},
    mistakes::{diagnose::diagnose, mistake::Mistake},
    solution::{
        edit::{EditKind, SourceEdit},
        prepared::BuildNotes,
        trial::{Answer, BYTE_ORDER_MARK},
    },
    standings::Standings,
    tester::{Manner, Patience, Runner, Stage, Sweep, Tester},
    watching::{difference::Difference, observe::observe},
};

#[derive(Clone, Default)]
pub(crate) struct Plan {
    pub seed: u64,
    /// How many boards to generate.
    pub cases: Option<usize>,
    /// The board that this solution failed on just now.
    pub first: Option<Case>,
    pub failed_before: Vec<Case>,
    pub notes: BuildNotes,
}

pub(crate) async fn judge<R: Runner>(runner: &mut R, plan: &Plan) -> Result<Judgement, R::Error> {
    let mut tester = Tester::new(runner);
    loop {
        if let Some(mut judgement) = attempt(&mut tester, plan).await? {
            let edits = edits(&mut tester, &plan.notes.edits).await?;
            if edits.iter().any(|edit| edit.kind == EditKind::ReadsAFile) {
                judgement.symptoms.push(Symptom::ReadsAFile);
            }
            judgement.notes = BuildNotes { edits, ..plan.notes.clone() };
            return Ok(judgement);
        }
        tester.is_patient = true;
        tester.seen.clear();
    }
}

/// `None` if what looked like a hang ended within the whole time limit.
async fn attempt<R: Runner>(
    tester: &mut Tester<'_, R>,
    plan: &Plan,
) -> Result<Option<Judgement>, R::Error> {
    let mut judgement = find(tester, plan).await?;
    let Some(mut found) = judgement.failure.take() else {
        return Ok(Some(Judgement { rules: Standings::of(&tester.seen), ..judgement }));
    };
    let kind = found.failure_kind();
    let is_only_noise = kind == Some(FailureKind::ExtraOutput);
    // The search went on past the first two, and has tried every rule.
    if !is_only_noise && !is_of_scale(&found) && kind != Some(FailureKind::Unsure) {
        found = try_rules(tester).await?.unwrap_or(found);
    }

    tester.runner.begin(Stage::Shrinking);
    let mut failure = shrink(tester, found.clone(), plan.seed).await?;
    let is_confirmed = failure.case.is_large() && failure.case.input() == found.case.input();
    if failure.failure_kind() == Some(FailureKind::TimeOut) && !is_confirmed {
        failure = tester.alone(&failure.case, Patience::Full).await?;
        // With longer to run, an endless loop may fill its memory or its stack first.
        if failure.run.exit == Exit::Finished {
            if !found.case.is_large() && !tester.is_patient {
                return Ok(None);
            }
            failure = found;
        }
    }

    match failure.failure_kind() {
        Some(FailureKind::Unsure) => {}
        Some(FailureKind::ExtraOutput) if failure.run.stdout.starts_with(BYTE_ORDER_MARK) => {
            judgement.symptoms.push(Symptom::ByteOrderMark);
        }
        Some(FailureKind::ExtraOutput) => judgement.symptoms.push(Symptom::DebugOutput),
        _ if is_of_scale(&failure) => judgement.symptoms.push(Symptom::TooSlow),
        _ => return explain(tester, failure, judgement, plan.seed).await.map(Some),
    }
    Ok(Some(Judgement { failure: Some(failure), rules: Standings::of(&tester.seen), ..judgement }))
}

/// What was seen outranks what the answers suggest: a name or a rule stands only if it fits the meals.
async fn explain<R: Runner>(
    tester: &mut Tester<'_, R>,
    failure: Trial,
    mut judgement: Judgement,
    seed: u64,
) -> Result<Judgement, R::Error> {
    tester.runner.begin(Stage::Watching);
    let observation = observe(tester.runner, &failure).await?;
    let hunt = observation.as_ref().map(|observation| &observation.hunt);
    let difference = hunt.and_then(|hunt| Difference::first(failure.case.level(), hunt));

    tester.runner.begin(Stage::Diagnosing);
    let evidence = hunt.map(|hunt| (&failure.case, hunt));
    (judgement.diagnosis, judgement.is_certain) = diagnose(tester, evidence, seed).await?;

    let answer = failure.run.answer();
    let is_constant = tester.seen.iter().all(|seen| seen.answer == answer);
    if is_constant && matches!(answer, Answer::Number(_) | Answer::Nonsense) {
        judgement.symptoms.push(Symptom::SameAnswer);
        // Any program that finds no fish acts like a shark of size 1.
        if judgement.model().is_some_and(|model| model.makes(Mistake::StartsAt1)) {
            judgement.diagnosis.take_if(|_| observation.is_some());
            judgement.is_certain = false;
        }
    }

    let blames = difference.as_ref().and_then(|difference| difference.rule(&failure.case));
    let on_board = tester.seen.iter_mut().find(|seen| seen.case.input() == failure.case.input());
    if let Some(seen) = on_board {
        seen.blames = blames;
    }
    let mut rules = Standings::of(&tester.seen);
    let is_unexplained = match failure.failure_kind() {
        Some(FailureKind::Crash | FailureKind::TooMuchMemory) => true,
        _ => is_constant || (observation.is_some() && blames.is_none()),
    };
    if is_unexplained && judgement.diagnosis.is_none() {
        rules = rules.blaming_none();
    }
    Ok(Judgement { failure: Some(failure), observation, difference, rules, ..judgement })
}

/// The edits that it needs. One that it may have a way round counts only if it acts differently
/// when it is run as on the real judge.
async fn edits<R: Runner>(
    tester: &mut Tester<'_, R>,
    in_text: &[SourceEdit],
) -> Result<Vec<SourceEdit>, R::Error> {
    let mut edits = in_text.to_vec();
    let ended =
        tester.seen.iter().filter(|seen| !matches!(seen.answer, Answer::Hang | Answer::Unknown));
    let telling = ended.min_by_key(|seen| (!seen.is_right(), seen.case.expected() == 0));
    if let Some(case) = telling.map(|seen| seen.case.clone()) {
        let usual = tester.runner.run_as(&case, Manner::Usual).await?;
        edits.extend(SourceEdit::noticed(&usual.stderr));
        if edits.iter().any(|edit| edit.may_be_guarded()) {
            let submitted = tester.runner.run_as(&case, Manner::Submitted).await?;
            if (submitted.exit, submitted.stdout) == (usual.exit, usual.stdout) {
                edits.retain(|edit| !edit.may_be_guarded());
            }
        }
    }
    edits.sort();
    edits.dedup();
    Ok(edits)
}

/// A time-out or a doubt that only a large board shows.
fn is_of_scale(trial: &Trial) -> bool {
    let kind = trial.failure_kind();
    matches!(kind, Some(FailureKind::TimeOut | FailureKind::Unsure)) && trial.case.is_large()
}

/// Returns the first failure, but goes on past two kinds that a plain wrong answer matters more
/// than: extra output, and a time-out on a large board, after which only small boards are tried.
async fn find<R: Runner>(tester: &mut Tester<'_, R>, plan: &Plan) -> Result<Judgement, R::Error> {
    let by_rule = Rule::ALL.into_iter().flat_map(rule_boards::for_rule);
    let opening: Vec<_> =
        plan.first.clone().into_iter().chain(traps::opening()).chain(by_rule).collect();
    let generated = match plan.cases {
        Some(count) => aimed::generated(plan.seed, count),
        None => aimed::usual(plan.seed),
    };
    let further = [plan.failed_before.clone(), generated].concat();
    let stages = [
        (Stage::Opening { boards: opening.len() }, opening),
        (Stage::Searching { boards: further.len() }, further),
    ];
    let (mut judgement, mut is_noisy) = (Judgement::default(), false);
    for (stage, mut cases) in stages {
        tester.runner.begin(stage);
        loop {
            if judgement.failure.as_ref().is_some_and(is_of_scale) {
                cases.retain(|case| !case.is_large());
            }
            let is_news = |kind| !is_noisy || kind != FailureKind::ExtraOutput;
            let Sweep { before, found } =
                tester.search(&cases, |trial| trial.failure_kind().is_some_and(is_news)).await?;
            judgement.passed += before;
            let Some(trial) = found else {
                judgement.skipped += cases.len() - before;
                break;
            };
            cases.drain(..=before);
            if trial.failure_kind() == Some(FailureKind::ExtraOutput) {
                is_noisy = true;
                judgement.failure.get_or_insert(trial);
            } else if is_of_scale(&trial) {
                judgement.failure = Some(trial);
            } else {
                return Ok(Judgement { failure: Some(trial), ..judgement });
            }
        }
    }
    Ok(judgement)
}

/// Tries each rule on boards that need no rule that is known to be wrong. Returns a failure of the
/// first wrong one, if it was found here.
async fn try_rules<R: Runner>(tester: &mut Tester<'_, R>) -> Result<Option<Trial>, R::Error> {
    tester.runner.begin(Stage::TryingRules);
    let mut first = None;
    for rule in Rule::ALL {
        let standings = Standings::of(&tester.seen);
        let mut cases = rule_boards::for_rule(rule);
        cases.retain(|case| standings.can_test(case) && tester.answer_to(case).is_none());
        if standings.is_wrong(rule) || tester.runner.is_out_of_time() {
            continue;
        }
        let found = tester.search(&cases, |trial| trial.sighting().is_wrong()).await?.found;
        if Standings::of(&tester.seen).first_wrong() == Some(rule) {
            first = found;
        }
    }
    Ok(first)
}
