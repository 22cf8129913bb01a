//! Improves an order of meals by simulated annealing.

use super::{deadline::Deadline, table::Table};
use crate::{level::generate::Dice, steps::pause};

const COOLING_STEPS: usize = 64;
const TRIES_PER_STEP: usize = 1024;

/// The best tour met while reversing and rotating parts of the table's own order. `effort` scales
/// the number of tries. With `pinned_end` the last meal stays last.
pub(super) async fn anneal(
    table: &Table,
    pinned_end: bool,
    effort: usize,
    dice: &mut Dice,
    deadline: Deadline<'_>,
) -> Vec<usize> {
    let meals = table.meals();
    let mut tour: Vec<_> = (0..=meals).collect();
    let mut cost = table.cost(&tour, 0);
    let (mut best, mut best_cost) = (tour.clone(), cost);
    let movable = meals - usize::from(pinned_end);
    // A first, light pass only tidies; with more effort the tour can be melted further.
    let hottest = cost as f64 / meals as f64 * (0.12 + 0.05 * (effort as f64).log2());

    let mut trial = Vec::new();
    for step in (1..=COOLING_STEPS).rev() {
        if deadline.passed() {
            break;
        }
        let temperature = hottest * step as f64 / COOLING_STEPS as f64;
        for tries in 0..(effort * meals * meals).div_ceil(16) {
            if tries % TRIES_PER_STEP == 0 {
                pause().await;
            }
            let (a, b) = (1 + dice.below(movable), 1 + dice.below(movable));
            let (low, length) = (a.min(b), a.abs_diff(b) + 1);
            // The part that changes, with the stop on either side of it.
            let span = low - 1..tour.len().min(low + length + 1);
            trial.clear();
            trial.extend_from_slice(&tour[span.clone()]);
            let part = &mut trial[1..=length];
            match dice.below(4) {
                0 => part.rotate_left(length.min(1 + dice.below(3))),
                1 => part.rotate_right(length.min(1 + dice.below(3))),
                2 => part.rotate_left(dice.below(length)),
                _ => part.reverse(),
            }
            let loss = table.cost(&trial, span.start) - table.cost(&tour[span.clone()], span.start);
            if loss <= 0 || (loss as f64) < -temperature * dice.share().ln() {
                tour[span].copy_from_slice(&trial);
                cost += loss;
                if cost < best_cost {
                    best.clone_from(&tour);
                    best_cost = cost;
                }
            }
        }
    }
    best
}
