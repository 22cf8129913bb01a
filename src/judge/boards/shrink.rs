//! Reduces a failing board to a small one that fails in the same way.

use rustc_hash::FxHashSet;

use super::{aimed, case::Case, rule::Rule, traps};
use crate::{
    judge::{
        FailureKind, Trial,
        tester::{Runner, Tester},
    },
    rules::Cell,
};

/// Boards drawn from scratch before cutting, since cutting alone can get stuck on a large board.
const FRESH_BOARDS: usize = 200;

/// Time-outs are only suspected here: the caller confirms the last one. The board never comes to
/// need a later rule, so that it goes on showing the one that is reported.
pub(crate) async fn shrink<R: Runner>(
    tester: &mut Tester<'_, R>,
    mut failure: Trial,
    seed: u64,
) -> Result<Trial, R::Error> {
    let (kind, rule) = (failure.failure_kind(), failure.case.rule());
    let passed =
        tester.seen.iter().filter(|seen| seen.is_right() && kind != Some(FailureKind::ExtraOutput));
    let mut tried: FxHashSet<_> = passed.map(|seen| seen.case.input().to_owned()).collect();
    let mut ready_made: Vec<_> = traps::small().collect();
    if failure.case.side() > 4 && rule < Rule::BigShark {
        ready_made.extend(
            aimed::generated(seed ^ 1, FRESH_BOARDS).into_iter().filter(|case| case.side() <= 4),
        );
    }
    ready_made.retain(|case| case.complexity() < failure.case.complexity());
    ready_made.sort_by_key(Case::complexity);

    let cuts: [fn(&Case) -> Vec<Case>; 3] = [with_fewer_lines, with_fewer_fish, with_smaller_fish];
    let (mut cases, mut next_cut) = (ready_made, 0);
    while !tester.runner.is_out_of_time() {
        cases.retain(|case| !tried.contains(case.input()) && case.rule() <= rule);
        let search = tester.glance(&cases, |trial| trial.failure_kind() == kind).await?;
        tried.extend(cases[..search.before].iter().map(|case| case.input().to_owned()));
        if let Some(smaller) = search.found {
            failure = smaller;
            next_cut = 0;
        }
        let Some(cut) = cuts.get(next_cut) else { break };
        cases = cut(&failure.case);
        next_cut += 1;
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
        .filter_map(|gone| case.changed(|cell, size| if gone.contains(&cell) { 0 } else { size }))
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
            case.changed(|cell, size| if cell == fish { smaller } else { size })
        })
        .collect()
}

/// `most`, half of it, and so on down to 1.
fn halvings(most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(most), |count| Some(count / 2)).take_while(|&count| count > 0)
}
