//! Finds a program's meals on the board that it failed, and keeps only what can be trusted.
//!
//! A watcher reports everything that looks like the board, and every number. On a tiny board many
//! things look alike by chance, so the program is also watched on [`TELLING_BOARD`], and a holder of
//! fish or a clock counts only if it acts like one on both.

use super::{
    seen::{Observation, SeenHunt, SeenMeal},
    told::{CUT, tells_meals, told_meals},
    trace::Trace,
};
use crate::judge::{
    Case, Run, Trial,
    solution::trial::Answer,
    tester::{Manner, Runner},
};

/// No mirror image of itself, with food beside the shark, a fish to pass, and one that is never eaten.
const TELLING_BOARD: &str = "01020/19001/00230/20006/01010";
/// A smaller total could be the last value of any variable.
const SMALLEST_TELLING_TOTAL: u64 = 8;

pub(crate) async fn observe<R: Runner>(
    runner: &mut R,
    Trial { case, run }: &Trial,
) -> Result<Option<Observation>, R::Error> {
    let observed = |meals| Observation {
        hunt: SeenHunt { meals, end: run.answer().into() },
        stuck: None,
        last_line: None,
    };
    if tells_meals(run) {
        return Ok(told_meals(case, run).map(observed));
    }
    let Some(telling_board) = Case::from_rows(TELLING_BOARD) else {
        return Ok(None);
    };
    let telling = runner.run_as(&telling_board, Manner::Watched).await?;
    if tells_meals(&telling) {
        return Ok(told_meals(case, run).map(observed));
    }
    if Trace::read(&telling.stderr).holders.is_empty() {
        return Ok(None);
    }
    let failing = runner.run_as(case, Manner::Watched).await?;
    let (telling, failing) = (Watched::of(&telling), Watched::of(&failing));
    let is_unchanged = failing.answer == run.answer()
        && failing.trace.was_stopped == (failing.answer == Answer::Hang);
    Ok(meals(&telling, &failing).filter(|_| is_unchanged).map(|meals| Observation {
        stuck: failing.trace.stuck(),
        last_line: failing.trace.last_line(),
        ..observed(meals)
    }))
}

struct Watched<'a> {
    trace: Trace<'a>,
    answer: Answer,
}

/// When a program adds a swim to its clock.
#[derive(Clone, Copy, PartialEq)]
enum Counting {
    BeforeTheMeal,
    AfterTheMeal,
    EachSecond,
}

impl<'a> Watched<'a> {
    fn of(run: &'a Run) -> Self {
        let trace = Trace::read(if run.stderr.contains(CUT) { "" } else { &run.stderr });
        Self { answer: if trace.was_stopped { Answer::Hang } else { run.answer() }, trace }
    }

    fn meals(&self, holder: &str) -> &[(usize, SeenMeal)] {
        self.trace.holders.get(holder).map_or(&[], Vec::as_slice)
    }

    fn values(&self, number: &str) -> &[(usize, i64)] {
        self.trace.numbers.get(number).map_or(&[], Vec::as_slice)
    }

    /// Whether a number ends as what was printed, if anything was.
    fn may_be_clock(&self, number: &str) -> bool {
        let last = self.values(number).last().map_or(0, |&(_, value)| value);
        !matches!(self.answer, Answer::Number(printed) if u64::try_from(last) != Ok(printed))
    }

    /// The clock at each meal, if it keeps step with them. A wrong clock may stand still at a meal.
    fn times(&self, holder: &str, clock: &str, counting: Counting) -> Option<Vec<u64>> {
        let (meals, values) = (self.meals(holder), self.values(clock));
        let changes_before = |moment| values.partition_point(|&(changed, _)| changed < moment);
        let mut changes: Vec<_> = meals.iter().map(|&(moment, _)| changes_before(moment)).collect();
        let has_ended = matches!(self.answer, Answer::Number(_));
        if counting == Counting::AfterTheMeal && !changes.is_empty() {
            let before_last = changes[changes.len() - 1];
            // One that breaks off may not have counted its last meal yet.
            changes.push(if has_ended { values.len() } else { before_last + 1 });
            (changes.remove(0) == 0).then_some(())?;
        }
        let is_in_step = match counting {
            Counting::EachSecond => {
                values.iter().zip(1..).all(|(&(_, value), second)| value == second)
            }
            _ => [0].iter().chain(&changes).zip(&changes).all(|(before, now)| now - before <= 1),
        };
        let is_all_used = changes.last().map_or(0, |&last| last) == values.len();
        let value = |changes: usize| match changes.checked_sub(1) {
            Some(latest) => values.get(latest).and_then(|&(_, value)| value.try_into().ok()),
            None => Some(0),
        };
        (is_in_step && (is_all_used || !has_ended)).then_some(())?;
        Some(changes.into_iter().map_while(value).collect())
    }
}

fn meals(telling: &Watched, failing: &Watched) -> Option<Vec<SeenMeal>> {
    let in_both =
        telling.trace.holders.keys().filter(|&name| failing.trace.holders.contains_key(name));
    let mut holders: Vec<&str> = in_both.copied().collect();
    let has_eaten = |holder: &&str| !telling.meals(holder).is_empty();
    if matches!(telling.answer, Answer::Number(1..)) || holders.iter().any(has_eaten) {
        holders.retain(has_eaten);
    }
    // Where a meal changes several, the first to change has the line that ate it.
    holders.sort_by_key(|holder| telling.meals(holder).first().map(|&(moment, _)| moment));

    let mut clocks: Vec<&str> = telling.trace.numbers.keys().copied().collect();
    // A total that is set once, at the end, is no clock.
    let is_running = |clock: &&str| telling.values(clock).len() > 1;
    let has_ended = matches!(telling.answer, Answer::Number(_));
    clocks.retain(|clock| {
        has_ended && is_running(clock) && telling.may_be_clock(clock) && failing.may_be_clock(clock)
    });

    let (mut timed, mut untimed) = (Vec::new(), Vec::new());
    for holder in holders {
        let meals: Vec<_> = failing.meals(holder).iter().map(|&(_, meal)| meal).collect();
        for clock in &clocks {
            for counting in [Counting::BeforeTheMeal, Counting::AfterTheMeal, Counting::EachSecond]
            {
                let keeps_step = telling.times(holder, clock, counting);
                if let Some(times) = keeps_step.and(failing.times(holder, clock, counting)) {
                    let with_time = |(number, &meal)| SeenMeal {
                        time: times.get::<usize>(number).copied(),
                        ..meal
                    };
                    timed.push(meals.iter().enumerate().map(with_time).collect());
                }
            }
        }
        untimed.push(meals);
    }
    // A clock that keeps step with nothing has counted meals that were not seen.
    let has_clock =
        !clocks.is_empty() && matches!(telling.answer, Answer::Number(SMALLEST_TELLING_TOTAL..));
    let readings = if timed.is_empty() && !has_clock { untimed } else { timed };
    agreed(readings)
}

/// The meals, if every reading has the same cells, with the times on which they all agree.
fn agreed(readings: Vec<Vec<SeenMeal>>) -> Option<Vec<SeenMeal>> {
    let mut readings = readings.into_iter();
    let mut meals = readings.next()?;
    for other in readings {
        if !meals.iter().map(|meal| meal.cell).eq(other.iter().map(|meal| meal.cell)) {
            return None;
        }
        for (meal, other) in meals.iter_mut().zip(other) {
            meal.time = meal.time.filter(|_| meal.time == other.time);
        }
    }
    Some(meals)
}
