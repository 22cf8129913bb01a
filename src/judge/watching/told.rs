//! The meals that a program tells of itself, in lines `meal ROW COL SECONDS` on standard error.

use super::seen::{MOST_SEEN_MEALS, SeenMeal};
use crate::{
    judge::{Case, Run, solution::trial::Answer},
    rules::Cell,
};

/// Stands where the middle of a long standard error was left out.
pub(crate) const CUT: &str = "\nbaby-shark: cut\n";

pub(super) fn tells_meals(run: &Run) -> bool {
    run.stderr.lines().any(|line| line.starts_with("meal "))
}

/// `None` if the lines cannot be trusted.
pub(super) fn told_meals(case: &Case, run: &Run) -> Option<Vec<SeenMeal>> {
    let (start, _) = run.stderr.split_once(CUT).unzip();
    let answer = run.answer();
    let whole_lines = start.unwrap_or(&run.stderr).split_inclusive('\n');
    // One that was stopped may have been in the middle of a line.
    let lines = whole_lines.filter(|line| line.ends_with('\n') || answer != Answer::Hang);
    let told = lines.filter_map(|line| line.strip_prefix("meal ")).take(MOST_SEEN_MEALS);
    let mut meals = told.map(parse).collect::<Option<Vec<_>>>()?;
    let fish_count = case.level().board.fish_count();
    if start.is_some() && meals.len() <= fish_count {
        return None;
    }
    if answer == Answer::Hang {
        // By then it has eaten something that was not there.
        meals.truncate(fish_count + 1);
    }

    let is_fish =
        |cell: Cell| case.level().board.get(cell).is_some_and(|tile| tile.fish().is_some());
    let all_fish = |read: fn(Cell) -> Cell| meals.iter().all(|meal| is_fish(read(meal.cell)));
    let from_1 = |Cell { row, col }| Cell::new(row.wrapping_sub(1), col.wrapping_sub(1));
    let swapped = |Cell { row, col }| Cell::new(col, row);
    let is_miswritten = !all_fish(|cell| cell) && (all_fish(from_1) || all_fish(swapped));
    let size = case.level().board.size();
    if is_miswritten || !meals.iter().all(|meal| size.contains(meal.cell)) {
        return None;
    }

    // The seconds of each swim are as good as the seconds so far.
    let sum = meals.iter().try_fold(0, |sum: u64, meal| sum.checked_add(meal.time?));
    if sum.map(Answer::Number) == Some(answer) {
        let mut so_far = 0;
        for time in meals.iter_mut().filter_map(|meal| meal.time.as_mut()) {
            so_far += *time;
            *time = so_far;
        }
    }
    Some(meals)
}

fn parse(numbers: &str) -> Option<SeenMeal> {
    let mut words = numbers.split_whitespace();
    let cell = Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some(SeenMeal { cell, time: words.next().and_then(|time| time.parse().ok()), line: None })
}
