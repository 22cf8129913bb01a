//! The boards that a program is tried on. Uniformly random ones find little, so these take aim.

use super::case::{Case, SIDES, TURNS};
use crate::{
    level::{
        Level,
        generate::{Dice, Recipe, generate},
    },
    rules::{Cell, Size},
};

/// The longest leg that [`winding`] can build.
pub(crate) const LONGEST_WINDING: usize = 209;

pub(crate) fn samples() -> impl Iterator<Item = Case> {
    (1..=6).filter_map(|number| Case::new(Level::built_in(&format!("sample-{number}"))?))
}

/// Nothing but food.
pub(crate) fn full(side: usize) -> Option<Case> {
    Case::from_fn(side, Cell::new(side / 2, side / 2), |_| 1)
}

/// The smallest board with one fish at this distance, along a passage that winds down it.
pub(crate) fn winding(distance: usize) -> Option<Case> {
    SIDES.into_iter().find_map(|side| {
        let passage: Vec<_> = (0..side)
            .flat_map(|row| {
                let along = if row % 2 == 0 { 0..side } else { side - 1..side };
                along.map(move |col| {
                    Cell::new(row, if row / 2 % 2 == 0 { col } else { side - 1 - col })
                })
            })
            .collect();
        let fish = *passage.get(distance)?;
        Case::from_fn(side, passage[0], |cell| match cell {
            _ if cell == fish => 1,
            _ if passage.contains(&cell) => 0,
            _ => 6,
        })
    })
}

/// A few fish and walls: cheap to try by the thousand, and rich in odd ties.
pub(crate) fn tiny(dice: &mut Dice) -> Option<Case> {
    let side = 4 + dice.below(3);
    let mix =
        pick(&[&[0, 0, 0, 0, 1, 1, 6][..], &[0, 0, 0, 1, 1, 6, 6], &[0, 0, 1, 1, 2, 3, 4]], dice);
    Case::from_fn(side, Cell::new(dice.below(side), dice.below(side)), |_| pick(mix, dice))
}

/// The most meals, the most searching and the longest paths. They come early, so that a slow
/// program meets them however few boards it has time for.
pub(crate) fn heaviest() -> impl Iterator<Item = Case> {
    let (side, mut dice) = (*SIDES.end(), Dice::new(0));
    [full(side), feast(side, &mut dice), corridor(side, &mut dice)].into_iter().flatten()
}

/// Seeded boards, with sides and styles taking turns.
pub(crate) fn generated(seed: u64, count: usize) -> Vec<Case> {
    // The lengths share no factor, so every side meets every style.
    const SIDES_IN_TURN: [usize; 17] = [4, 20, 3, 5, 2, 7, 4, 10, 6, 20, 3, 8, 5, 13, 4, 6, 17];
    const STYLES: [Style; 8] = [feast, ties, gates, corridor, scatter, walled_off, shoal, lonely];
    let mut dice = Dice::new(seed);
    (0..count)
        .filter_map(|number| {
            let side = SIDES_IN_TURN[number % SIDES_IN_TURN.len()];
            let side = if (10..20).contains(&side) { side - 1 + dice.below(4) } else { side };
            let case = STYLES[number % STYLES.len()](side, &mut dice)?;
            // Three draws, so that a seed gives the boards that it always gave.
            case.turned(TURNS[dice.below(2) + 2 * dice.below(2) + 4 * dice.below(2)])
        })
        .collect()
}

/// The generated boards, less the costly large ones beyond a budget. Those took most of the time,
/// and what only they can show is also on [`heaviest`].
pub(crate) fn usual(seed: u64) -> Vec<Case> {
    const COUNT: usize = 272;
    /// In cells searched by a program that floods the board for each meal.
    const CHEAP: usize = 2_000;
    const BUDGET: usize = 60_000;
    let (mut cases, mut left) = (generated(seed, COUNT), BUDGET);
    cases.retain(|case| {
        let cost = case.level().meals().count() * case.side().pow(2);
        let is_free = !case.is_large() || cost <= CHEAP;
        is_free || left.checked_sub(cost).inspect(|&rest| left = rest).is_some()
    });
    cases
}

type Style = fn(usize, &mut Dice) -> Option<Case>;

pub(crate) fn pick<T: Copy>(options: &[T], dice: &mut Dice) -> T {
    options[dice.below(options.len())]
}

/// Often on an edge or in a corner.
pub(crate) fn place(side: usize, dice: &mut Dice) -> Cell {
    let mut coordinate = || pick(&[0, side - 1, dice.below(side), dice.below(side)], dice);
    Cell::new(coordinate(), coordinate())
}

/// Every size of fish, and a shark that grows to eat them all.
fn feast(side: usize, dice: &mut Dice) -> Option<Case> {
    let fish = pick(&[0.35, 0.6, 0.85, 1.0], dice);
    Case::new(
        generate(Recipe {
            size: Size::new(side, side),
            seed: dice.below(usize::MAX) as u64,
            fish,
            rocks: 0.0,
        })
        .ok()?,
    )
}

/// Food on rings around the shark, so that most choices are ties.
fn ties(side: usize, dice: &mut Dice) -> Option<Case> {
    let (shark, gap) = (Cell::new(dice.below(side), dice.below(side)), 2 + dice.below(2) as u32);
    Case::from_fn(side, shark, |cell| {
        pick(
            if cell.manhattan(shark) % gap == 0 {
                &[1, 1, 1, 2, 0]
            } else {
                &[0, 0, 0, 0, 0, 0, 4]
            },
            dice,
        )
    })
}

/// Walls of ever bigger fish, with food between them.
fn gates(side: usize, dice: &mut Dice) -> Option<Case> {
    let gap = 2 + dice.below(1 + side / 6);
    Case::from_fn(side, Cell::new(0, dice.below(side)), |cell| {
        let wall = (3 + cell.row / gap).min(6) as u8;
        if cell.row % gap == gap - 1 {
            pick(&[wall, wall, wall, 6], dice)
        } else {
            pick(&[0, 1, 1, wall - 2, wall - 1], dice)
        }
    })
}

/// One winding passage with each size of food at the other end from the last: the longest paths and totals.
///
/// Even rows are passage, and odd rows are wall with a gap where the row above ends.
fn corridor(side: usize, dice: &mut Dice) -> Option<Case> {
    const NEAR_END: [u8; 9] = [4, 4, 4, 4, 4, 0, 2, 2, 2];
    const FAR_END: [u8; 6] = [3, 3, 3, 3, 1, 1];
    let (last_row, left_out) = ((side - 1) / 2 * 2, dice.below(2));
    // A short row keeps the smaller fish, which come last.
    let end = |fish: &[u8], from_end: usize| {
        fish.get(fish.len().saturating_sub(side) + from_end).copied().unwrap_or(0)
    };
    Case::from_fn(side, Cell::new(0, 5.min(side.saturating_sub(4))), |Cell { row, col }| {
        let along = if row / 2 % 2 == 0 { col } else { side - 1 - col };
        match row {
            _ if row > last_row || (row % 2 == 1 && along != side - 1) => 6,
            _ if row == last_row => end(&FAR_END[left_out..], side - 1 - along),
            0 => end(&NEAR_END, along),
            _ => 0,
        }
    })
}

fn scatter(side: usize, dice: &mut Dice) -> Option<Case> {
    let mix = pick(
        &[
            &[0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6][..],
            &[0, 0, 0, 0, 1, 1, 2, 3, 6, 6],
            &[1, 1, 2, 2, 3],
        ],
        dice,
    );
    Case::from_fn(side, place(side, dice), |_| pick(mix, dice))
}

/// A fish in a pen, which may open as the shark grows or may stay shut.
fn walled_off(side: usize, dice: &mut Dice) -> Option<Case> {
    let (pen, wall, food) =
        (place(side, dice), pick(&[3, 4, 6, 6], dice), 2 + dice.below(side * side / 3));
    Case::from_fn(side, place(side, dice), |cell| match cell.manhattan(pen) {
        0 => 1,
        1 => wall,
        _ => u8::from(dice.below(side * side) < food),
    })
}

/// Nearly all food: the most meals and the largest sharks.
fn shoal(side: usize, dice: &mut Dice) -> Option<Case> {
    let mix = pick(&[&[1][..], &[1, 1, 1, 0], &[1, 1, 1, 1, 5, 6]], dice);
    Case::from_fn(side, place(side, dice), |_| pick(mix, dice))
}

/// Up to three fish, far apart, among water or fish that can only be passed.
fn lonely(side: usize, dice: &mut Dice) -> Option<Case> {
    let fish: Vec<_> = (0..dice.below(4)).map(|_| place(side, dice)).collect();
    let filler = pick(&[0, 0, 2], dice);
    Case::from_fn(side, place(side, dice), |cell| if fish.contains(&cell) { 1 } else { filler })
}
