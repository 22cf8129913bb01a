//! Names a set of mistakes only when the program acts like it, and unlike every other.

use super::{
    hunt::{MistakenHunt, Prediction},
    look_alike::LookAlike,
    mistake::Mistake,
    model::Model,
    suspects::{MOST_MISTAKES, Suspects, best_split, sample},
};
use crate::{
    judge::{
        Case, Exit, Rule, Trial,
        boards::{aimed, case::TURNS, traps},
        judgement::Diagnosis,
        solution::trial::{Answer, Sighting, tell_apart},
        tester::{Patience, Runner, Tester},
        watching::seen::{SeenEnd, SeenHunt},
    },
    level::generate::Dice,
    steps::pause,
};

const GENERATED: usize = 500;
/// How many models, and how many boards that split them, are weighed for one question.
const MODELS_WEIGHED: usize = 40;
const SPLITS_WEIGHED: usize = 40;
/// How many tiny boards are built to tell a model from rivals that the pool cannot.
const BUILT: usize = 2500;
const RIVALS_PER_BUILT_BOARD: usize = 8;
/// How many boards a model must agree on where it is wrong, where it hangs, and where it is right.
const WRONG_BOARDS: usize = 30;
const HANGING_BOARDS: usize = 6;
const RIGHT_BOARDS: usize = 20;

/// A board, and what the program was seen to do on it.
type Evidence<'a> = Option<(&'a Case, &'a SeenHunt)>;

/// The diagnosis, if one fits, and whether that is certain.
pub(crate) async fn diagnose<R: Runner>(
    tester: &mut Tester<'_, R>,
    evidence: Evidence<'_>,
    seed: u64,
) -> Result<(Option<Diagnosis>, bool), R::Error> {
    // A fault that only a big shark or a large board shows need not hide the others.
    for last in [Rule::LongPaths, Rule::BigShark, Rule::Unreachable] {
        let is_beyond = |case: &Case| case.rule() > last;
        let is_partial = tester.seen.iter().any(|seen| seen.is_wrong() && is_beyond(&seen.case));
        if last != Rule::LongPaths
            && (!is_partial || evidence.is_some_and(|(case, _)| is_beyond(case)))
        {
            continue;
        }
        if let (Some(model), is_certain) = narrow_down(tester, evidence, seed, last).await? {
            return Ok((Some(Diagnosis { model, is_partial }), is_certain && !is_partial));
        }
    }
    Ok((None, true))
}

/// Goes only by boards that need no rule after `last`.
async fn narrow_down<R: Runner>(
    tester: &mut Tester<'_, R>,
    evidence: Evidence<'_>,
    seed: u64,
    last: Rule,
) -> Result<(Option<Model>, bool), R::Error> {
    let (mut suspects, mut learnt) = (Suspects::with_up_to(MOST_MISTAKES), Vec::new());
    let mut pool = pool(seed);
    let mut has_windings = false;
    loop {
        learn_news(&mut suspects, &tester.seen, &mut learnt, last).await;
        if let Some((case, seen)) = evidence {
            suspects.keep(|model| eats_alike(model, case, seen));
        }
        let Some(leader) = suspects.likeliest().filter(|model| model.count() > 0).cloned() else {
            return Ok((None, true));
        };
        if tester.runner.is_out_of_time() {
            return Ok((Some(leader), false));
        }
        if leader.makes(Mistake::DistanceCap) && !has_windings {
            has_windings = true;
            pool.extend((1..=aimed::LONGEST_WINDING).filter_map(aimed::winding));
        }
        let is_in_scope = |case: &&Case| last == Rule::LongPaths || case.rule() <= last;
        let unasked =
            pool.iter().filter(is_in_scope).filter(|case| tester.answer_to(case).is_none());
        let unasked: Vec<_> = unasked.collect();
        let questions = match telling_board(&suspects, &unasked, seed).await {
            Some(board) if tester.answer_to(&board).is_none() => vec![board],
            _ => exam(&leader, pool.iter().filter(is_in_scope)),
        };
        let questions: Vec<_> =
            questions.into_iter().filter(|case| tester.answer_to(case).is_none()).collect();
        if questions.is_empty() {
            return Ok((Some(leader), true));
        }
        ask(tester, &leader, &questions).await?;
    }
}

fn eats_alike(model: &Model, case: &Case, seen: &SeenHunt) -> bool {
    let mut hunt = MistakenHunt::new(model, case.level());
    // One that never answers may break off early, or go on where there is nothing to eat.
    let is_whole = matches!(seen.end, SeenEnd::Prints(_));
    for meal in &seen.meals {
        let Some(cell) = hunt.next() else { return !is_whole };
        if cell != meal.cell || meal.time.is_some_and(|time| time != hunt.seconds) {
            return false;
        }
    }
    !is_whole || hunt.next().is_none()
}

/// The smallest boards go first, since they are the cheapest to try on thousands of models.
async fn learn_news(
    suspects: &mut Suspects,
    seen: &[Sighting],
    learnt: &mut Vec<String>,
    last: Rule,
) {
    let is_slowness = |seen: &Sighting| seen.answer == Answer::Hang && seen.case.is_large();
    let mut news: Vec<_> = seen.iter().filter(|seen| seen.case.rule() <= last).collect();
    news.retain(|seen| !is_slowness(seen) && !learnt.iter().any(|old| old == seen.case.input()));
    news.sort_by_key(|seen| (seen.case.side(), seen.is_right()));
    for seen in news {
        suspects.learn(seen.case.level(), seen.answer).await;
        learnt.push(seen.case.input().to_owned());
    }
}

/// Stops at the first answer that the leader did not foresee. A hang that it did is believed at once.
async fn ask<R: Runner>(
    tester: &mut Tester<'_, R>,
    leader: &Model,
    questions: &[Case],
) -> Result<(), R::Error> {
    let is_foreseen = |trial: &Trial| trial.run.answer().fits(leader.predict(trial.case.level()));
    let mut rest = questions;
    while !rest.is_empty() && !tester.runner.is_out_of_time() {
        let is_notable = |trial: &Trial| trial.run.exit == Exit::TimedOut || !is_foreseen(trial);
        let search = tester.glance(rest, is_notable).await?;
        match search.found {
            Some(hang) if is_foreseen(&hang) => tester.remember(&hang),
            Some(hang) if hang.run.exit == Exit::TimedOut => {
                return tester.alone(&hang.case, Patience::Long).await.map(drop);
            }
            _ => break,
        }
        rest = &rest[search.before + 1..];
    }
    Ok(())
}

/// Mostly small boards. The traps are there in every position, to show a second mistake beside a first.
pub(crate) fn pool(seed: u64) -> Vec<Case> {
    let traps = traps::small().flat_map(|trap| TURNS.map(|turn| trap.turned(turn))).flatten();
    let generated = aimed::generated(seed ^ 2, GENERATED).into_iter();
    let mut pool: Vec<_> = generated.filter(|case| !case.is_large()).chain(traps).collect();
    pool.extend((8..=10).filter_map(aimed::full));
    pool.extend([35, aimed::LONGEST_WINDING].into_iter().filter_map(aimed::winding));
    pool
}

/// A board that tells the likeliest suspect from some other.
async fn telling_board(suspects: &Suspects, pool: &[&Case], seed: u64) -> Option<Case> {
    let models: Vec<_> = suspects.models().collect();
    let (&leader, rivals) = models.split_first()?;
    let everyone = sample(&models, MODELS_WEIGHED);
    if let Some(case) = best_split(&everyone, pool.iter().copied(), SPLITS_WEIGHED).await {
        return Some(case.clone());
    }
    let rivals: Vec<_> =
        rivals.iter().filter(|rival| rival.mistakes() != leader.mistakes()).collect();
    let mut turns = rivals.iter().cycle();
    let mut dice = Dice::new(seed ^ 3);
    let built = (0..BUILT).filter_map(|_| aimed::tiny(&mut dice));
    // Each rival outside the sample meets a share of the pool, and then of the built boards.
    for case in
        pool.iter().map(|&case| case.clone()).chain(built).take_while(|_| !rivals.is_empty())
    {
        let foreseen = leader.predict(case.level());
        let mut rivals = turns.by_ref().take(RIVALS_PER_BUILT_BOARD.min(rivals.len()));
        if rivals.any(|rival| tell_apart(foreseen, rival.predict(case.level()))) {
            return Some(case);
        }
        pause().await;
    }
    None
}

/// Boards on which a program with some other mistake, one that has no model, would give itself away.
pub(crate) fn exam<'a>(model: &Model, pool: impl Iterator<Item = &'a Case>) -> Vec<Case> {
    let foreseen: Vec<_> = pool.map(|case| (case, model.predict(case.level()))).collect();
    let mut chosen = look_alikes(model, &foreseen);
    let mut choose = |count, is_wanted: fn(&Case, Prediction) -> bool| {
        let wanted = foreseen.iter().filter(|&&(case, prediction)| is_wanted(case, prediction));
        chosen.extend(wanted.take(count).map(|&(case, _)| case.clone()));
    };
    choose(WRONG_BOARDS, |case, prediction| match prediction {
        Prediction::Prints(seconds) => seconds != case.expected() && !case.is_large(),
        other => other == Prediction::NoAnswer,
    });
    choose(HANGING_BOARDS, |case, prediction| prediction == Prediction::Hangs && !case.is_large());
    choose(RIGHT_BOARDS, |case, prediction| prediction == Prediction::Prints(case.expected()));
    // A distance cap shows nowhere else.
    choose(1, |case, prediction| {
        case.expected() == aimed::LONGEST_WINDING as u64
            && case.is_large()
            && prediction != Prediction::Hangs
    });
    chosen
}

/// For each of the model's [`LookAlike`]s, a board where they differ.
fn look_alikes(model: &Model, foreseen: &[(&Case, Prediction)]) -> Vec<Case> {
    let telling = |other: LookAlike| {
        foreseen.iter().find(|&&(case, prediction)| tell_apart(prediction, other.predict(case)))
    };
    LookAlike::all_for(model)
        .into_iter()
        .filter_map(telling)
        .map(|&(case, _)| case.clone())
        .collect()
}
