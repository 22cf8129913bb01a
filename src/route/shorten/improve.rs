//! Shortens a tour by 2-opt and Or-opt moves between near neighbours. When no move helps, a kick
//! disturbs it, the moves mend it again, and the result is kept if it is no worse, or not much.

use std::{collections::VecDeque, mem::take};

use super::{
    splice::Splice,
    tour::{NEIGHBOURS, Neighbour, Tour},
};
use crate::{
    level::generate::Dice,
    route::{
        deadline::{Deadline, Pacer},
        proof::table::NEVER,
    },
    rules::Cell,
};

const LONGEST_CARRIED: usize = 3;
const LONGEST_KICKED: usize = 30;
/// How much worse a kick may leave the tour at first, as a share of its mean leg.
const TOLERANCE: f64 = 0.25;
/// The tolerance falls to nothing over this many kicks for each meal, and then starts again.
const KICKS_PER_COOLING: usize = 100;
const KICKS_PER_LOOK_AT_CLOCK: usize = 256;
/// What looking round one stop costs, in the pacer's units.
const WORK_PER_STOP: usize = 32;

pub(crate) struct Improver<'a, 'b> {
    tour: Tour<'a, 'b>,
    dice: Dice,
    pacer: Pacer,
    /// The stops whose legs have changed since they were last looked at.
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    /// Seconds more than the tour took at first.
    excess: i64,
    /// The part of its time that comes from the shark's being small at first.
    pains: i64,
    pub best: Vec<Cell>,
    best_excess: i64,
}

impl<'a, 'b> Improver<'a, 'b> {
    pub fn new(mut tour: Tour<'a, 'b>) -> Self {
        let stops = tour.meals() + 2;
        Self {
            dice: Dice::new(0),
            pacer: Pacer::default(),
            waiting: (0..stops).collect(),
            is_waiting: vec![true; stops],
            excess: 0,
            pains: tour.growing_pains(|place| place),
            best: tour.cells().collect(),
            best_excess: 0,
            tour,
        }
    }

    pub fn seconds_saved(&self) -> u64 {
        self.best_excess.unsigned_abs()
    }

    /// Stops after so many kicks, at the deadline, or once it has saved all that is `possible`.
    pub async fn kick_about(&mut self, kicks: usize, possible: u64, deadline: Deadline<'_>) {
        let meals = self.tour.meals();
        let length: i64 = (0..meals).map(|place| self.tour.least_leg(place, place + 1)).sum();
        let (tolerance, cooling) =
            (TOLERANCE * length as f64 / meals as f64, KICKS_PER_COOLING * meals);
        let (time, mut time_left) = (deadline.left(), 1.0);
        for kick in 0..kicks {
            if kick % KICKS_PER_LOOK_AT_CLOCK == 0 {
                time_left = deadline.left().div_duration_f64(time);
            }
            self.tour.keep();
            let (excess, pains) = (self.excess, self.pains);
            self.kick();
            if !self.descend(deadline).await || self.seconds_saved() >= possible {
                return;
            }
            let warmth = (1.0 - (kick % cooling) as f64 / cooling as f64).min(time_left);
            if (self.excess - excess) as f64 > -tolerance * warmth * self.dice.share().ln() {
                self.tour.revert();
                self.excess = excess;
                self.pains = pains;
            }
        }
    }

    fn note_best(&mut self) {
        if self.excess < self.best_excess {
            self.best_excess = self.excess;
            self.best.clear();
            self.best.extend(self.tour.cells());
        }
    }

    /// Makes moves until none helps. Returns whether there is time left.
    pub async fn descend(&mut self, deadline: Deadline<'_>) -> bool {
        let in_time = loop {
            let work = take(&mut self.tour.distances.work) + WORK_PER_STOP;
            if self.pacer.did(work).await && deadline.passed() {
                break false;
            }
            let Some(stop) = self.waiting.pop_front() else {
                break true;
            };
            self.is_waiting[stop] = false;
            self.improve_at(stop);
        };
        self.note_best();
        in_time
    }

    /// Makes the first move that helps by joining a stop to one of its neighbours.
    fn improve_at(&mut self, stop: usize) {
        let here = self.tour.place(stop);
        if here > self.tour.meals() {
            return;
        }
        let after = self.tour.leg(here, here + 1);
        let before = if here > 0 { self.tour.leg(here - 1, here) } else { 0 };
        for rank in 0.. {
            // Every move that helps makes some leg shorter, and is found from an end of that leg.
            let Some(Neighbour { stop: other, distance }) = self.tour.neighbour(stop, rank) else {
                return;
            };
            let there = self.tour.place(other);
            if distance >= after.max(before)
                || (distance < after && self.replace_leg_after(here, there))
                || (distance < before && self.replace_leg_before(here, there))
            {
                return;
            }
        }
    }

    /// Tries the moves that cut the leg after `here`, and join it to `there` instead.
    fn replace_leg_after(&mut self, here: usize, there: usize) -> bool {
        self.make(Splice::reversal(here, there), 0)
            || (1..=here).rev().take(LONGEST_CARRIED).any(|first| {
                self.try_carrying(first, here, there, true)
                    || self.try_carrying(first, here, there - 1, false)
            })
    }

    fn replace_leg_before(&mut self, here: usize, there: usize) -> bool {
        self.make(Splice::reversal(here - 1, there - 1), 0)
            || (here..=self.tour.meals()).take(LONGEST_CARRIED).any(|last| {
                self.try_carrying(here, last, there, false)
                    || self.try_carrying(here, last, there - 1, true)
            })
    }

    fn try_carrying(&mut self, first: usize, last: usize, to: usize, turned: bool) -> bool {
        Splice::carry(first, last, to, turned).is_some_and(|change| self.make(change, 0))
    }

    /// Makes a change if it costs less than `limit` seconds.
    #[inline]
    fn make(&mut self, change: Splice, limit: i64) -> bool {
        let tour = &mut self.tour;
        let is_early = tour.is_early(change.first());
        let freed = change.cuts().map(|cut| tour.leg(cut, cut + 1)).sum::<i64>()
            + if is_early { self.pains } else { 0 };
        if change.joins().map(|(from, to)| tour.least_leg(from, to)).sum::<i64>() - freed >= limit {
            return false;
        }
        let mut cost = change.joins().map(|(from, to)| tour.leg(from, to)).sum::<i64>() - freed;
        let mut pains = self.pains;
        if is_early && cost < limit {
            pains = tour.growing_pains(|place| change.source(place));
            cost += pains;
        }
        if cost >= limit {
            return false;
        }
        for stop in change.cuts().flat_map(|cut| [tour.stop(cut), tour.stop(cut + 1)]) {
            if !std::mem::replace(&mut self.is_waiting[stop], true) {
                self.waiting.push_back(stop);
            }
        }
        change.apply(tour);
        self.excess += cost;
        self.pains = pains;
        true
    }

    /// Carries a run of meals to just beyond itself, or to beside a neighbour, whatever that costs.
    fn kick(&mut self) {
        let meals = self.tour.meals();
        let first = 1 + self.dice.below(meals);
        let last = (first + self.dice.below(LONGEST_KICKED)).min(meals);
        let to = if self.dice.below(2) == 0 {
            let rank = self.dice.below(NEIGHBOURS);
            let Some(neighbour) = self.tour.neighbour(self.tour.stop(first), rank) else { return };
            self.tour.place(neighbour.stop)
        } else {
            (last + 1 + self.dice.below(LONGEST_KICKED)).min(meals)
        };
        if let Some(change) = Splice::carry(first, last, to, false) {
            self.make(change, NEVER / 4);
        }
    }
}
