//! A lower bound on the time that the remaining meals take.
//!
//! Any order of the meals spans them, so it is no shorter than their minimum spanning tree. Adding
//! a toll to each meal, paid on arriving and on leaving, changes every order by a known amount but
//! can make the tree look more like a path, and so the bound tighter (Held and Karp's idea).

use rustc_hash::FxHashMap;

use super::{
    meal_set::{MealSet, members},
    table::{NEVER, Table},
};

/// Tolls are in this fraction of a second.
const UNIT: i64 = 64;
const FIRST_ROUNDS: i64 = 120;
const LATER_ROUNDS: i64 = 6;

pub(super) struct Bound<'a> {
    table: &'a Table,
    /// Tolls tuned for the whole set of meals, from which those for a subset start.
    tolls: Vec<i64>,
    known: FxHashMap<MealSet, u32>,
}

impl<'a> Bound<'a> {
    pub fn new(table: &'a Table, all: MealSet) -> Self {
        let mut tolls = vec![0; table.meals() + 1];
        tune(table, all, &mut tolls, FIRST_ROUNDS);
        Self { table, tolls, known: FxHashMap::default() }
    }

    /// The least time from the first of these meals to the last, in any order.
    pub fn among(&mut self, meals: MealSet) -> i64 {
        let bound = self.known.entry(meals).or_insert_with(|| {
            tune(self.table, meals, &mut self.tolls.clone(), LATER_ROUNDS) as u32
        });
        i64::from(*bound)
    }
}

/// Raises the toll where the tree branches and lowers it at leaves. Returns the best bound met.
fn tune(table: &Table, meals: MealSet, tolls: &mut [i64], rounds: i64) -> i64 {
    let stops: Vec<_> = members(meals).collect();
    if stops.len() < 2 {
        return 0;
    }
    let mut best = 0;
    let mut degrees = vec![0; tolls.len()];
    for round in 0..rounds {
        degrees.fill(0);
        let mut total = spanning_tree(table, &stops, tolls, &mut degrees);
        // A path's two ends pay their toll once; it is safe to assume they are the two cheapest.
        let cheapest = |except| {
            stops
                .iter()
                .copied()
                .filter(|&stop| stop != except)
                .min_by_key(|&stop| tolls[stop])
                .unwrap_or(0)
        };
        for end in [cheapest(0), cheapest(cheapest(0))] {
            total += tolls[end];
            degrees[end] += 1;
        }
        best = best.max(total - 2 * stops.iter().map(|&stop| tolls[stop]).sum::<i64>());
        let step = best / stops.len() as i64 * (rounds - round) / (6 * rounds) + 1;
        for &stop in &stops {
            tolls[stop] += step * (degrees[stop] - 2);
        }
    }
    (best + UNIT - 1) / UNIT
}

/// Prim's algorithm, over the distances of the full-grown shark, which are the shortest.
fn spanning_tree(table: &Table, stops: &[usize], tolls: &[i64], degrees: &mut [i64]) -> i64 {
    struct Outside {
        stop: usize,
        link: usize,
        cost: i64,
    }
    let mut outside: Vec<_> =
        stops[1..].iter().map(|&stop| Outside { stop, link: 0, cost: NEVER * UNIT * 2 }).collect();
    let (mut newest, mut total) = (stops[0], 0);
    while !outside.is_empty() {
        let distances = table.from(newest, table.meals() - 1);
        let (mut nearest, mut least) = (0, i64::MAX);
        for (place, other) in outside.iter_mut().enumerate() {
            let cost = distances[other.stop] * UNIT + tolls[newest] + tolls[other.stop];
            if cost < other.cost {
                (other.link, other.cost) = (newest, cost);
            }
            if other.cost < least {
                (nearest, least) = (place, other.cost);
            }
        }
        let joined = outside.swap_remove(nearest);
        degrees[joined.stop] += 1;
        degrees[joined.link] += 1;
        (newest, total) = (joined.stop, total + joined.cost);
    }
    total
}
