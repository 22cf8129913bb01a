//! Names a mistake only when the program acts like it, and unlike every other.

use std::time::Instant;

use super::{
    boards,
    case::Case,
    error::JudgeError,
    process::Exit,
    trial::{Tester, Trial},
};
use crate::judge::{
    mistake::Mistake,
    model::{MistakenHunt, Model, Prediction},
};

const POOL: usize = 1500;
const LARGEST_SIDE: usize = 10;
/// How many boards a suspect must agree on where it differs from the right answer, from each
/// other mistake, and where it gives the right answer.
const WRONG_BOARDS: usize = 40;
const HANGING_BOARDS: usize = 10;
const BOARDS_PER_RIVAL: usize = 3;
const RIGHT_BOARDS: usize = 40;

fn predict(model: Model, case: &Case) -> Prediction {
    MistakenHunt::new(model, case.level()).prediction()
}

fn fits(prediction: Prediction, answer: Option<u64>, hung: bool) -> bool {
    match prediction {
        Prediction::Prints(seconds) => answer == Some(seconds),
        Prediction::Hangs => hung,
        Prediction::MayHang(seconds) => hung || answer == Some(seconds),
    }
}

fn agrees(model: Model, trial: &Trial) -> bool {
    fits(predict(model, &trial.case), trial.answer(), !matches!(trial.run.exit, Exit::Ended(_)))
}

/// Whether no run could fit both.
fn tell_apart(one: Prediction, other: Prediction) -> bool {
    match one {
        Prediction::Prints(seconds) => !fits(other, Some(seconds), false),
        Prediction::Hangs => !fits(other, None, true),
        Prediction::MayHang(seconds) => {
            tell_apart(Prediction::Prints(seconds), other) && tell_apart(Prediction::Hangs, other)
        }
    }
}

pub(super) fn diagnose(
    tester: &mut Tester,
    failure: &Trial,
    seed: u64,
    until: Instant,
) -> Result<Option<Mistake>, JudgeError> {
    let mut pool: Option<Vec<Case>> = None;
    for suspect in Model::all().filter(|&suspect| agrees(suspect, failure)) {
        if !tester.seen.iter().all(|seen| fits(predict(suspect, &seen.case), seen.answer, false)) {
            continue;
        }
        let pool = pool.get_or_insert_with(|| {
            let generated = boards::generated(seed ^ 2, POOL).into_iter();
            boards::traps().chain(generated.filter(|case| case.side() <= LARGEST_SIDE)).collect()
        });
        if let Some(exam) = exam(suspect, pool)
            && passes(tester, suspect, &exam, until)?
        {
            return Ok(Some(suspect.mistake));
        }
    }
    Ok(None)
}

/// Boards on which only the suspect's own behaviour fits throughout. `None` if the pool has too few.
fn exam(suspect: Model, pool: &[Case]) -> Option<Vec<Case>> {
    let predictions: Vec<_> = pool.iter().map(|case| predict(suspect, case)).collect();
    let boards = || (0..pool.len()).map(|index| (index, &pool[index], predictions[index]));
    let is_right = |case: &Case, prediction| prediction == Prediction::Prints(case.expected());
    let wrong = boards()
        .filter(|&(_, case, prediction)| {
            matches!(prediction, Prediction::Prints(_)) && !is_right(case, prediction)
        })
        .take(WRONG_BOARDS);
    let hanging =
        boards().filter(|&(.., prediction)| prediction == Prediction::Hangs).take(HANGING_BOARDS);
    let right =
        boards().filter(|&(_, case, prediction)| is_right(case, prediction)).take(RIGHT_BOARDS);
    let mut chosen: Vec<_> = wrong.chain(hanging).chain(right).map(|(index, ..)| index).collect();
    for rival in Mistake::all()
        .filter(|&rival| rival != suspect.mistake)
        .map(|rival| Model::all_for(rival)[0])
    {
        let mut telling = boards()
            .filter(|&(_, case, prediction)| tell_apart(prediction, predict(rival, case)))
            .map(|(index, ..)| index);
        chosen.push(telling.next()?);
        chosen.extend(telling.take(BOARDS_PER_RIVAL - 1));
    }
    chosen.sort();
    chosen.dedup();
    Some(chosen.into_iter().map(|index| pool[index].clone()).collect())
}

fn passes(
    tester: &mut Tester,
    suspect: Model,
    mut exam: &[Case],
    until: Instant,
) -> Result<bool, JudgeError> {
    loop {
        match tester
            .search(exam, tester.patience(), Some(until), |trial| !agrees(suspect, trial))?
        {
            (ran, None) => return Ok(ran == exam.len()),
            // Our own load may have slowed it.
            (index, Some(trial))
                if trial.run.exit == Exit::TimedOut
                    && agrees(suspect, &tester.alone(&trial.case)?) =>
            {
                exam = &exam[index + 1..]
            }
            _ => return Ok(false),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{judge::parting, steps::finish, testing::level};

    #[test]
    fn the_models_give_the_known_answers_on_the_samples() {
        use Mistake::*;
        for mistake in Mistake::all() {
            let expected = match mistake {
                DirectionOrder => [0, 3, 14, 56, 48, 39],
                StartLeftAsFish => [0, 3, 14, 51, 50, 39],
                Manhattan => [0, 3, 14, 60, 28, 33],
                ManhattanCost => [0, 3, 14, 60, 36, 39],
                EatsEqual => [0, 3, 18, 42, 35, 33],
                CounterNotReset => [0, 3, 18, 39, 51, 35],
                StartsAt1 => [0; 6],
                SmallerFirst => [0, 3, 14, 58, 48, 39],
                EatsOwnMarker | UnreachableHangs | UnreachableStops | UnreachableZero | RowOnly => {
                    [0, 3, 14, 60, 48, 39]
                }
            };
            assert_eq!(
                boards::samples()
                    .map(|case| predict(Model::all_for(mistake)[0], &case))
                    .collect::<Vec<_>>(),
                expected.map(Prediction::Prints),
                "{mistake}"
            );
        }
    }

    #[test]
    fn every_mistake_has_a_small_trap_and_parts_from_the_right_shark_on_it() {
        for (mistake, trap) in Mistake::all().zip(boards::traps()) {
            assert!(
                tell_apart(
                    predict(Model::all_for(mistake)[0], &trap),
                    Prediction::Prints(trap.expected())
                ),
                "{mistake}"
            );
            assert!(trap.side() <= if mistake == Mistake::EatsOwnMarker { 7 } else { 4 });
            assert!(finish(parting(mistake, trap.level())).is_some(), "{mistake}");
        }
        assert!(finish(parting(Mistake::RowOnly, &level(&["S.1"]))).is_none());
    }

    #[test]
    fn every_way_of_making_a_mistake_falls_into_some_trap() {
        for model in Model::all() {
            assert!(
                boards::traps().any(|trap| tell_apart(
                    predict(model, &trap),
                    Prediction::Prints(trap.expected())
                )),
                "{model:?}"
            );
        }
    }
}
