//! What a program was seen to do, in plain words.

use super::catalogue::tr;
use crate::judge::{
    Difference, DifferenceKind, Exit, Judgement, SeenEnd, Symptom, Trial,
    solution::{
        doubt::Doubt,
        hints::{crashed_line, error_message, last_lines},
    },
    watching::seen::{Observation, Stuck},
};
use crate::words::cropped;

/// How many cells of the meals so far are listed.
const MEALS_LISTED: usize = 8;

/// A sentence or two to a line, the most telling first.
pub(crate) fn finding(judgement: &Judgement, Trial { run, case }: &Trial) -> Vec<String> {
    let mut lines =
        Vec::from_iter(judgement.notes.missing_return.map(|line| tr!("found-no-return", line)));
    let printed = last_lines(&run.stdout).pop().unwrap_or_default();
    if judgement.symptoms.contains(&Symptom::SameAnswer) {
        lines.push(tr!("found-same-answer", printed));
    }
    let seen = judgement.observation.as_ref();
    match &run.exit {
        Exit::Unsure(why) => return vec![doubt(why)],
        Exit::Crashed(status) => {
            let error = error_message(&run.stderr).or(status.clone()).unwrap_or_default();
            lines.push(match (crashed_line(&run.stderr), seen.and_then(|seen| seen.last_line)) {
                (Some(line), _) => tr!("found-crash-at", line, error),
                (None, Some(line)) => tr!("found-crash-after", line, error),
                (None, None) if error.is_empty() => tr!("found-no-number"),
                (None, None) => tr!("found-crash", error),
            });
        }
        Exit::TooMuchMemory => lines.push(tr!("found-memory")),
        _ => {}
    }
    let Some(seen) = seen else { return lines };
    let has_ended = run.exit == Exit::Finished;
    // That a crash or a hang stops short of a meal is no news.
    match judgement.difference.as_ref().filter(|first| has_ended || first.eaten.is_some()) {
        Some(first) => lines.push(first_difference(first)),
        None if has_ended && seen.hunt.meals.is_empty() => {
            lines.push(tr!("found-rightly-nothing", printed))
        }
        None if has_ended => {
            let has_clock = seen.hunt.meals.iter().all(|meal| meal.time.is_some());
            lines.push(tr!("found-right-meals", has_clock, seconds = case.expected()));
        }
        None => {}
    }
    lines.extend(seen.stuck.as_ref().map(stuck));
    if !has_ended {
        lines.push(meals_so_far(seen, judgement.difference.as_ref()));
    }
    lines
}

pub(crate) fn first_difference(first: &Difference) -> String {
    let (meal, size) = (first.meal, first.sea.shark().size);
    let cell = first.eaten.map(|eaten| eaten.cell).unwrap_or_default();
    let (right, steps) = first.right.map(|leg| (leg.to, leg.distance)).unwrap_or_default();
    let (distance, fish) =
        (first.distance.unwrap_or(0), first.fish_eaten().map_or(0, |fish| fish.get()));
    let instead = match first.right {
        Some(_) => tr!("differs-right-goes", right, steps),
        None => tr!("differs-right-stops"),
    };
    let what = match first.kind {
        DifferenceKind::Farther => tr!("differs-farther", meal, cell, distance, right, steps),
        DifferenceKind::Tie => {
            tr!("differs-tie", meal, cell, right, steps, is_higher = right.row < cell.row)
        }
        DifferenceKind::TooBig => tr!("differs-too-big", meal, cell, fish, size, instead),
        DifferenceKind::WalledOff => tr!("differs-walled-off", meal, cell, size, instead),
        DifferenceKind::NoFish | DifferenceKind::WentOn if first.eaten.is_some() => {
            tr!("differs-no-fish", meal, cell, instead)
        }
        DifferenceKind::NoFish | DifferenceKind::WentOn => tr!("differs-went-on", meal),
        DifferenceKind::WrongCost => {
            let before = first.sea.seconds();
            let time = first.eaten.and_then(|eaten| eaten.time).unwrap_or(0);
            tr!("differs-cost", meal, cell, steps, before, time, due = before + u64::from(steps))
        }
        DifferenceKind::StoppedEarly => {
            tr!("differs-stopped", meal, right, steps, size, hangs = first.end == SeenEnd::Hangs)
        }
    };
    match first.line() {
        Some(line) => format!("{what} {}", tr!("differs-line", line)),
        None => what,
    }
}

fn meals_so_far(seen: &Observation, difference: Option<&Difference>) -> String {
    let meals = &seen.hunt.meals;
    if meals.is_empty() {
        return tr!("found-no-meals");
    }
    let mut cells: Vec<_> =
        meals.iter().take(MEALS_LISTED).map(|meal| meal.cell.to_string()).collect();
    if let Some(last) = meals.get(MEALS_LISTED..).and_then(<[_]>::last) {
        cells.push(format!("… {}", last.cell));
    }
    let are_right = difference.is_none_or(|first| first.eaten.is_none());
    let is_over = are_right && difference.is_none_or(|first| first.right.is_none());
    tr!("found-meals-so-far", count = meals.len(), cells = cells.join(", "), are_right, is_over)
}

fn stuck(Stuck { head, lines }: &Stuck) -> String {
    let ranges = lines.iter().map(|range| match (range.start(), range.end()) {
        (start, end) if start == end => start.to_string(),
        (start, end) => format!("{start}–{end}"),
    });
    let lines = ranges.collect::<Vec<_>>().join(", ");
    match head {
        Some(line) => tr!("found-loop", line, lines),
        None => tr!("found-lines", lines),
    }
}

pub(crate) fn doubt(why: &Doubt) -> String {
    match why {
        Doubt::Slow => tr!("doubt-slow"),
        Doubt::Stack => tr!("doubt-stack"),
        Doubt::Memory => tr!("doubt-memory"),
        Doubt::Lacks(name) => tr!("doubt-lacks", name = cropped(name, 120)),
        Doubt::OutOfRange(Some(line)) => tr!("doubt-out-of-range-at", line),
        Doubt::OutOfRange(None) => tr!("doubt-out-of-range"),
        Doubt::Compiler => tr!("doubt-compiler"),
    }
}
