//! One judging, stage by stage: find a failure, try each rule, shrink, and name the mistakes.

use super::{
    Case, FailureKind, Rule, Trial,
    boards::{aimed, rule_boards, shrink::shrink, traps},
    judgement::{Judgement, Symptom},
    mistakes::diagnose::diagnose,
    solution::trial::BYTE_ORDER_MARK,
    standings::Standings,
    tester::{Patience, Runner, Stage, Sweep, Tester},
};

const USUAL_CASES: usize = 272;

pub(crate) struct Plan {
    pub seed: u64,
    /// How many boards to generate.
    pub cases: Option<usize>,
    pub failed_before: Vec<Case>,
}

pub(crate) async fn judge<R: Runner>(runner: &mut R, plan: &Plan) -> Result<Judgement, R::Error> {
    let mut tester = Tester::new(runner);
    loop {
        if let Some(judgement) = attempt(&mut tester, plan).await? {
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
    // The search went on past these two, and has tried every rule.
    if !is_only_noise && !is_slow(&found) {
        found = try_rules(tester).await?.unwrap_or(found);
    }

    tester.runner.begin(Stage::Shrinking);
    let mut failure = shrink(tester, found.clone(), plan.seed).await?;
    if failure.failure_kind() == Some(FailureKind::TimeOut) && !failure.case.is_large() {
        failure = tester.alone(&failure.case, Patience::Full).await?;
        if failure.failure_kind() != Some(FailureKind::TimeOut) {
            if !found.case.is_large() && !tester.is_patient {
                return Ok(None);
            }
            failure = found;
        }
    }

    if is_only_noise {
        let has_mark = failure.run.stdout.starts_with(BYTE_ORDER_MARK);
        judgement.symptoms.push(if has_mark {
            Symptom::ByteOrderMark
        } else {
            Symptom::DebugOutput
        });
    } else if is_slow(&failure) {
        judgement.symptoms.push(Symptom::TooSlow);
    } else {
        tester.runner.begin(Stage::Diagnosing);
        let (diagnosis, is_certain) = diagnose(tester, plan.seed).await?;
        judgement.diagnosis = diagnosis;
        judgement.is_certain = is_certain;
    }
    Ok(Some(Judgement { failure: Some(failure), rules: Standings::of(&tester.seen), ..judgement }))
}

/// A time-out that only a large board shows.
fn is_slow(trial: &Trial) -> bool {
    trial.failure_kind() == Some(FailureKind::TimeOut) && trial.case.is_large()
}

/// Returns the first failure, but goes on past two kinds that a plain wrong answer matters more
/// than: extra output, and a time-out on a large board, after which only small boards are tried.
async fn find<R: Runner>(tester: &mut Tester<'_, R>, plan: &Plan) -> Result<Judgement, R::Error> {
    let by_rule = Rule::ALL.into_iter().flat_map(rule_boards::for_rule);
    let opening: Vec<_> = traps::opening().into_iter().chain(by_rule).collect();
    let generated = aimed::generated(plan.seed, plan.cases.unwrap_or(USUAL_CASES));
    let further = [plan.failed_before.clone(), generated].concat();
    let stages = [
        (Stage::Opening { boards: opening.len() }, opening),
        (Stage::Searching { boards: further.len() }, further),
    ];
    let (mut judgement, mut is_noisy) = (Judgement::default(), false);
    for (stage, mut cases) in stages {
        tester.runner.begin(stage);
        loop {
            if judgement.failure.as_ref().is_some_and(is_slow) {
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
            } else if is_slow(&trial) {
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
        let found = tester.search(&cases, |trial| !trial.sighting().is_right()).await?.found;
        if Standings::of(&tester.seen).first_wrong() == Some(rule) {
            first = found;
        }
    }
    Ok(first)
}
