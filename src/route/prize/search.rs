//! A* over (fish eaten, last meal) for the proof, and a beam for a board too large for one.
//!
//! A shark that can eat everything heads straight for the prize, so no order is over 22 meals long.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::estimate::Estimate;
use crate::{
    route::deadline::{Deadline, Pacer},
    rules::{Bfs, Cell, Sea, SharkState},
};

/// Keeps the search's tables under 300 MiB.
const MOST_PLANS: usize = 800_000;
const WIDEST_BEAM: usize = 1 << 14;
/// How many of the nearest fish a beam tries next.
const BEAM_CHOICES: usize = 8;

pub(in crate::route) struct PrizeSearch<'a> {
    sea: &'a Sea,
    prize: Cell,
    estimate: Estimate,
    bfs: Bfs,
    pacer: Pacer,
    /// The fastest whole plan so far.
    best: Option<Vec<u32>>,
    to_beat: u64,
}

/// Some meals, as indices of cells in the order eaten.
#[derive(Clone)]
struct MealPlan {
    meals: Vec<u32>,
    shark: SharkState,
    seconds: u64,
    /// When it could end at the soonest.
    soonest: u64,
}

impl MealPlan {
    /// What the rest of the hunt depends on.
    fn position(&self) -> Vec<u32> {
        let mut position = self.meals.clone();
        position[..self.meals.len().saturating_sub(1)].sort_unstable();
        position
    }
}

impl<'a> PrizeSearch<'a> {
    pub async fn new(sea: &'a Sea, prize: Cell) -> Self {
        let estimate = Estimate::new(sea, prize).await;
        Self {
            sea,
            prize,
            estimate,
            bfs: Bfs::default(),
            pacer: Pacer::default(),
            best: None,
            to_beat: 0,
        }
    }

    /// Improves an order that takes `seconds`, and returns a time that no order beats.
    pub async fn improve(
        mut self,
        order: &mut Vec<u32>,
        seconds: u64,
        deadline: Deadline<'_>,
    ) -> u64 {
        self.to_beat = seconds;
        // The better the time that a proof must beat, the less it has to look at.
        self.beam(16, deadline.share(0.2)).await;
        let at_least = self.prove(deadline.share(0.6)).await;
        let mut width = 64;
        while at_least < self.to_beat && width <= WIDEST_BEAM && !deadline.passed() {
            self.beam(width, deadline).await;
            width *= 4;
        }
        if let Some(best) = self.best {
            *order = best;
        }
        at_least
    }

    fn start(&self) -> MealPlan {
        let shark = self.sea.shark();
        MealPlan {
            meals: Vec::new(),
            shark,
            seconds: 0,
            soonest: self.estimate.seconds(shark).into(),
        }
    }

    async fn prove(&mut self, deadline: Deadline<'_>) -> u64 {
        let (mut plans, mut fastest) = (vec![self.start()], FxHashMap::default());
        // Among equal estimates the plan furthest along comes first.
        let mut open = BinaryHeap::from([(Reverse(plans[0].soonest), 0, 0)]);
        while let Some((Reverse(soonest), seconds, index)) = open.pop() {
            if soonest >= self.to_beat || plans.len() > MOST_PLANS || deadline.passed() {
                return soonest.min(self.to_beat);
            }
            if fastest.get(&plans[index].position()).is_some_and(|&faster| faster < seconds) {
                continue;
            }
            for next in self.after(&plans[index], usize::MAX).await {
                let known = fastest.entry(next.position()).or_insert(u64::MAX);
                if next.seconds < *known {
                    *known = next.seconds;
                    open.push((Reverse(next.soonest), next.seconds, plans.len()));
                    plans.push(next);
                }
            }
        }
        self.to_beat
    }

    /// Keeps the most promising plans of each length.
    async fn beam(&mut self, width: usize, deadline: Deadline<'_>) {
        let mut plans = vec![self.start()];
        while !plans.is_empty() {
            let mut longer = Vec::new();
            for plan in plans.iter().take_while(|_| !deadline.passed()) {
                longer.extend(self.after(plan, BEAM_CHOICES).await);
            }
            longer.sort_by_key(|plan| (plan.soonest + plan.seconds, plan.seconds));
            let mut seen = FxHashSet::default();
            plans = longer
                .into_iter()
                .filter(|plan| seen.insert(plan.position()))
                .take(width)
                .collect();
        }
    }

    /// The plans with one more meal that could still be the fastest. One that ends with the prize is kept as the best.
    async fn after(&mut self, plan: &MealPlan, choices: usize) -> Vec<MealPlan> {
        let (board, shark, prize) = (self.sea.board(), plan.shark, self.prize);
        let index = |cell| board.size().index(cell) as u32;

        let is_food = |cell| {
            cell != prize && shark.can_eat(board.tile(cell)) && !plan.meals.contains(&index(cell))
        };
        let straight = self.estimate.straight(shark);
        if let Some(seconds) = straight
            .map(|distance| plan.seconds + u64::from(distance))
            .filter(|&seconds| seconds < self.to_beat)
        {
            self.to_beat = seconds;
            self.best = Some([plan.meals.as_slice(), &[index(self.prize)]].concat());
        }
        if shark.appetite() == SharkState::EATS_ALL {
            return Vec::new();
        }
        let (reach, mut food) = (self.to_beat.saturating_sub(plan.seconds), Vec::new());
        // Fish that are already eaten can stay on the board: they are too small to be in the way.
        self.bfs.spread(board, shark, |cell| {
            food.extend(Some(cell).filter(|&cell| is_food(cell)));
            food.len() >= choices || u64::from(cell.manhattan(shark.cell)) >= reach
        });
        let mut plans = Vec::new();
        for cell in food {
            let seconds = plan.seconds + self.bfs.distance(cell).map_or(0, u64::from);
            let mut fed = SharkState { cell, ..shark };
            fed.eat();
            let soonest = plan.soonest.max(seconds + u64::from(self.estimate.seconds(fed)));
            if soonest < self.to_beat {
                let meals = [plan.meals.as_slice(), &[index(cell)]].concat();
                plans.push(MealPlan { meals, shark: fed, seconds, soonest });
            }
        }
        self.pacer.did(self.bfs.reached().len()).await;
        plans
    }
}
