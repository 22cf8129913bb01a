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

pub(crate) struct TreeBound<'a> {
    table: &'a Table,
    /// Tolls tuned for the whole set of meals, from which those for a subset start.
    tolls: Tolls,
    known: FxHashMap<MealSet, u32>,
}

impl<'a> TreeBound<'a> {
    pub fn new(table: &'a Table, all: MealSet) -> Self {
        let mut tolls = Tolls::new(table.meals() + 1);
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

/// Over the distances of the full-grown shark, which are the shortest.
fn tune(table: &Table, meals: MealSet, tolls: &mut Tolls, rounds: i64) -> i64 {
    let stops: Vec<_> = members(meals).collect();
    if stops.len() < 2 {
        return 0;
    }
    let from = |stop| table.from(stop, table.meals() - 1);
    Tolls::seconds(
        (0..rounds).fold(0, |best, round| tolls.adjust(from, &stops, None, best, round, rounds)),
    )
}

/// One for each stop.
#[derive(Clone)]
pub(crate) struct Tolls(Vec<i64>);

impl Tolls {
    pub fn new(stops: usize) -> Self {
        Self(vec![0; stops])
    }

    pub fn seconds(bound: i64) -> i64 {
        (bound + UNIT - 1) / UNIT
    }

    /// Raises the toll where the tree branches and lowers it at leaves, by less in each round.
    /// Returns the better of `best` and this round's bound on a path through `stops`.
    pub fn adjust<'a>(
        &mut self,
        from: impl Fn(usize) -> &'a [i64],
        stops: &[usize],
        start: Option<usize>,
        best: i64,
        round: i64,
        rounds: i64,
    ) -> i64 {
        let (mut degrees, tolls) = (vec![0; self.0.len()], &mut self.0);
        let mut total = spanning_tree(from, stops, tolls, &mut degrees);
        // A path's two ends pay their toll once; it is safe to assume that a free end is the cheapest.
        let cheapest = |except| {
            let others = stops.iter().copied().filter(|&stop| Some(stop) != except);
            others.min_by_key(|&stop| tolls[stop]).unwrap_or(0)
        };
        let first = start.unwrap_or_else(|| cheapest(None));
        for end in [first, cheapest(Some(first))] {
            total += tolls[end];
            degrees[end] += 1;
        }
        let best = best.max(total - 2 * stops.iter().map(|&stop| tolls[stop]).sum::<i64>());
        let step = best / stops.len() as i64 * (rounds - round) / (6 * rounds) + 1;
        for &stop in stops {
            tolls[stop] += step * (degrees[stop] - 2);
        }
        best
    }
}

/// Prim's algorithm.
fn spanning_tree<'a>(
    from: impl Fn(usize) -> &'a [i64],
    stops: &[usize],
    tolls: &[i64],
    degrees: &mut [i64],
) -> i64 {
    struct Outside {
        stop: usize,
        link: usize,
        cost: i64,
    }
    let mut outside: Vec<_> =
        stops[1..].iter().map(|&stop| Outside { stop, link: 0, cost: NEVER * UNIT * 2 }).collect();
    let (mut newest, mut total) = (stops[0], 0);
    while !outside.is_empty() {
        let distances = from(newest);
        let (mut nearest, mut least) = (0, i64::MAX);
        for (place, other) in outside.iter_mut().enumerate() {
            let cost = distances[other.stop] * UNIT + tolls[newest] + tolls[other.stop];
            if cost < other.cost {
                other.link = newest;
                other.cost = cost;
            }
            if other.cost < least {
                nearest = place;
                least = other.cost;
            }
        }
        let joined = outside.swap_remove(nearest);
        degrees[joined.stop] += 1;
        degrees[joined.link] += 1;
        newest = joined.stop;
        total += joined.cost;
    }
    total
}
