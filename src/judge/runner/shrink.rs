//! Reduces a failing board to a small one that fails in the same way.

use std::{collections::HashSet, time::Instant};

use super::{
    boards,
    case::Case,
    error::JudgeError,
    trial::{FailureKind, Tester, Trial},
};
use crate::rules::Cell;

/// Boards tried from scratch before cutting, since cutting alone can get stuck on a large board.
const FRESH_BOARDS: usize = 340;

/// Time-outs are only suspected here, on a short limit: the caller confirms the last one.
pub(super) fn shrink(
    tester: &mut Tester,
    mut failure: Trial,
    seed: u64,
    until: Instant,
) -> Result<Trial, JudgeError> {
    let kind = failure.failure_kind();
    let limit = if kind == Some(FailureKind::TimeOut) {
        tester.patience()
    } else {
        (tester.patience() + failure.run.took * 2).min(tester.limit)
    };
    let passed = tester.seen.iter().filter(|seen| {
        seen.answer == Some(seen.case.expected()) && kind != Some(FailureKind::ExtraOutput)
    });
    let mut tried: HashSet<_> = passed.map(|seen| seen.case.input().to_owned()).collect();

    let mut attempt = |failure: &mut Trial, mut cases: Vec<Case>, until| {
        cases.retain(|case| !tried.contains(case.input()));
        let (before, found) =
            tester.search(&cases, limit, Some(until), |trial| trial.failure_kind() == kind)?;
        tried.extend(cases[..before].iter().map(|case| case.input().to_owned()));
        Ok::<_, JudgeError>(found.map(|found| *failure = found).is_some())
    };

    let mut traps: Vec<_> =
        boards::traps().filter(|trap| trap.complexity() < failure.case.complexity()).collect();
    traps.sort_by_key(Case::complexity);
    if !attempt(&mut failure, traps, until)? && failure.case.side() > 4 {
        let mut small = boards::generated(seed ^ 1, FRESH_BOARDS);
        small.retain(|case| case.side() <= 4);
        small.sort_by_key(Case::side);
        attempt(
            &mut failure,
            small,
            Instant::now() + until.saturating_duration_since(Instant::now()) / 4,
        )?;
    }
    let cuts: [fn(&Case) -> Vec<Case>; 3] = [with_fewer_lines, with_fewer_fish, with_smaller_fish];
    let mut cut = 0;
    while let Some(smaller) = cuts.get(cut).filter(|_| Instant::now() < until) {
        let cases = smaller(&failure.case);
        cut = if attempt(&mut failure, cases, until)? { 0 } else { cut + 1 };
    }
    Ok(failure)
}

/// Takes out a band of rows and a band of columns, wide bands first.
fn with_fewer_lines(case: &Case) -> Vec<Case> {
    let (side, shark) = (case.side(), case.level().shark.cell);
    let mut cases = Vec::new();
    for width in halvings(side / 2) {
        let starts: Vec<_> = if side <= 5 {
            (0..=side - width).collect()
        } else {
            vec![0, (side - width) / 2, side - width]
        };
        for (top, left) in
            starts.iter().flat_map(|&top| starts.iter().map(move |&left| (top, left)))
        {
            // A row or column number before and after the cut. A shark in the band moves to its edge.
            let old = |line: usize, start| if line < start { line } else { line + width };
            let new = |line: usize, start: usize| {
                line.min(start).max(line.saturating_sub(width)).min(side - width - 1)
            };
            let shark = Cell::new(new(shark.row, top), new(shark.col, left));
            cases.extend(Case::from_fn(side - width, shark, |cell| {
                case.fish(Cell::new(old(cell.row, top), old(cell.col, left)))
            }));
        }
    }
    cases
}

fn with_fewer_fish(case: &Case) -> Vec<Case> {
    let fish: Vec<_> = case.level().board.fish().map(|(cell, _)| cell).collect();
    let groups = halvings(fish.len()).flat_map(|count| fish.chunks(count));
    groups
        .filter_map(|gone| changed(case, |cell, size| if gone.contains(&cell) { 0 } else { size }))
        .collect()
}

fn with_smaller_fish(case: &Case) -> Vec<Case> {
    let choices = case
        .level()
        .board
        .fish()
        .flat_map(|(fish, size)| (1..size.get() as u8).map(move |smaller| (fish, smaller)));
    choices
        .filter_map(|(fish, smaller)| {
            changed(case, |cell, size| if cell == fish { smaller } else { size })
        })
        .collect()
}

fn changed(case: &Case, change: impl Fn(Cell, u8) -> u8) -> Option<Case> {
    Case::from_fn(case.side(), case.level().shark.cell, |cell| change(cell, case.fish(cell)))
}

/// `most`, half of it, and so on down to 1.
fn halvings(most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(most), |count| Some(count / 2)).take_while(|&count| count > 0)
}
