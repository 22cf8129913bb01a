//! For each rule, boards that need only it and the ones before it.

use super::{
    aimed::{self, pick},
    case::{Case, TURNS},
    rule::Rule,
    traps,
};
use crate::{
    level::generate::Dice,
    rules::{Bfs, Cell, Size},
};

/// The same in every run, so that a rule's standing does not depend on luck.
pub(crate) fn for_rule(rule: Rule) -> Vec<Case> {
    let mut cases = match rule {
        Rule::Reading => reading(),
        Rule::Distance => turned(&[
            "941/000/000",
            "941/040/000",
            "901/000/000",
            "1901/0550/0000/0000",
            "96000/06060/06060/06060/00061",
        ]),
        Rule::EqualFish => turned(&["92/00", "921/000/000", "921/555/555", "122/222/229"]),
        Rule::Growth => drawn(rule, 16, 3..7, &[0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4]),
        Rule::Ties => tied(16),
        Rule::Unreachable => [
            turned(&["150/500/009", "1501/5000/0000/0009"]),
            drawn(rule, 10, 3..7, &[0, 0, 1, 1, 1, 2, 3, 3, 4, 6]),
        ]
        .concat(),
        Rule::BigShark => big_shark(),
        Rule::LargeBoards => large(),
        Rule::LongPaths => [30, 75, 150].into_iter().filter_map(aimed::winding).collect(),
    };
    cases.extend(traps::opening());
    cases.retain(|case| case.rule() == rule);
    cases
}

/// No fish, or one beside the shark, in every corner and on every edge.
fn reading() -> Vec<Case> {
    let mut cases = Vec::new();
    for (side, shark) in Size::new(3, 3).cells().map(|cell| (3, cell)).chain([(2, Cell::new(1, 1))])
    {
        let fish = Size::new(side, side).neighbours(shark).map(Some);
        for fish in [None].into_iter().chain(fish) {
            cases.extend(Case::from_fn(side, shark, |cell| u8::from(Some(cell) == fish)));
        }
    }
    cases
}

/// Each board turned four ways, which between them face every side.
fn turned(boards: &[&str]) -> Vec<Case> {
    let cases = boards.iter().filter_map(|rows| Case::from_rows(rows));
    cases.flat_map(|case| [0, 3, 5, 6].map(|turn| case.turned(TURNS[turn]))).flatten().collect()
}

fn random(sides: std::ops::Range<usize>, mix: &[u8]) -> impl Iterator<Item = Case> {
    const MOST_DRAWN: usize = 3000;
    let mut dice = Dice::new(0);
    (0..MOST_DRAWN).filter_map(move |_| {
        let side = sides.start + dice.below(sides.len());
        Case::from_fn(side, aimed::place(side, &mut dice), |_| pick(mix, &mut dice))
    })
}

/// Random boards that need the rule, and have no ties.
fn drawn(rule: Rule, count: usize, sides: std::ops::Range<usize>, mix: &[u8]) -> Vec<Case> {
    let is_wanted = |case: &Case| {
        let is_penned = case.needs().contains(&Rule::Unreachable) && rule != Rule::Unreachable;
        case.rule() == rule && !is_penned && case.level().meals().count() >= 2
    };
    random(sides, mix).filter_map(untied).filter(is_wanted).take(count).collect()
}

/// Takes away each fish that loses a tie, until none does.
fn untied(mut case: Case) -> Option<Case> {
    let (mut sea, mut bfs) = (case.level().sea(), Bfs::default());
    while let Some(leg) = bfs.nearest_meal(&sea) {
        if let [_, losers @ ..] = bfs.tied()
            && !losers.is_empty()
        {
            case = case.changed(|cell, fish| if losers.contains(&cell) { 0 } else { fish })?;
            sea = case.level().sea();
        } else {
            sea.swim(leg).ok()?;
        }
    }
    Some(case)
}

/// Boards on which it matters which way a tie is broken.
fn tied(count: usize) -> Vec<Case> {
    let matters = |case: &Case| {
        let turned = TURNS.into_iter().filter_map(|turn| case.turned(turn));
        turned.filter(|other| other.expected() != case.expected()).count() >= 4
    };
    let cases = random(3..6, &[0, 0, 0, 1, 1, 1, 2, 2, 3]);
    cases.filter(|case| case.rule() == Rule::Ties && matters(case)).take(count).collect()
}

fn big_shark() -> Vec<Case> {
    const WITH_SIXES: &[u8] = &[1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6];
    [
        drawn(Rule::BigShark, 4, 7..10, WITH_SIXES),
        drawn(Rule::BigShark, 3, 10..11, &[1]),
        random(8..11, WITH_SIXES).take(3).collect(),
    ]
    .concat()
}

/// A few fish, at the far edges and anywhere.
fn large() -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [11, 16, 20] {
        let last = side - 1;
        let places = [
            (Cell::new(last, last), Cell::new(last - 1, last)),
            (Cell::new(side / 2, side / 2), Cell::new(last, last)),
            (Cell::new(0, 0), Cell::new(0, last)),
            (Cell::new(0, 0), Cell::new(last, 0)),
        ];
        for (shark, fish) in places {
            cases.extend(Case::from_fn(side, shark, |cell| u8::from(cell == fish)));
        }
    }
    let sparse = [[0; 28].as_slice(), &[1]].concat();
    cases.extend(random(19..21, &sparse).filter(|case| case.rule() == Rule::LargeBoards).take(8));
    cases
}
