//! A* over (last meal, meals left), which proves a tour the best.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{
    meal_set::{MAX_MEALS, MealSet, members},
    table::{NEVER, Table},
    tree_bound::TreeBound,
};
use crate::{route::deadline::Deadline, steps::pause};

/// Keeps the search's tables under 300 MiB.
const MAX_NODES: usize = 1_800_000;

#[derive(Clone, Copy)]
struct Node {
    left: MealSet,
    last: usize,
    seconds: i64,
    parent: usize,
}

/// Replaces `tour` with a best one and returns true, or gives up and leaves it.
pub(crate) async fn prove(table: &Table, tour: &mut Vec<usize>, deadline: Deadline<'_>) -> bool {
    let to_beat = table.cost(tour, 0);
    let all = (MealSet::MAX >> (MAX_MEALS - table.meals())) - 1;
    let mut bound = TreeBound::new(table, all);
    let mut nodes = vec![Node { left: all, last: 0, seconds: 0, parent: 0 }];
    let mut fastest = FxHashMap::default();
    // Among equal estimates the node furthest along comes first.
    let mut open = BinaryHeap::from([(Reverse(0), 0, 0)]);

    while let Some((Reverse(estimate), _, index)) = open.pop() {
        let Node { left, last, seconds, .. } = nodes[index];
        if left == 0 {
            let back = std::iter::successors(Some(index), |&index| {
                (index != 0).then(|| nodes[index].parent)
            });
            *tour = back.map(|index| nodes[index].last).collect();
            tour.reverse();
            return true;
        }
        if fastest.get(&(left, last)).is_some_and(|&faster| faster < seconds) {
            continue;
        }
        pause().await;
        if nodes.len() > MAX_NODES || deadline.passed() {
            return false;
        }
        let eaten = table.meals() - left.count_ones() as usize;
        let distances = table.from(last, eaten);
        for next in members(left).filter(|&next| distances[next] < NEVER) {
            let (left, seconds) = (left & !(1 << next), seconds + distances[next]);
            // Passing a meal on the way and leaving it for later is never better than eating it.
            let passes_meal = members(left).any(|on_way| {
                distances[on_way] + table.from(on_way, eaten)[next] == distances[next]
            });
            if passes_meal || fastest.get(&(left, next)).is_some_and(|&known| known <= seconds) {
                continue;
            }
            let onward =
                members(left).map(|after| table.from(next, eaten + 1)[after]).min().unwrap_or(0);
            let estimate = estimate.max(seconds + onward + bound.among(left));
            if estimate < to_beat {
                fastest.insert((left, next), seconds);
                open.push((Reverse(estimate), seconds, nodes.len()));
                nodes.push(Node { left, last: next, seconds, parent: index });
            }
        }
    }
    true
}
