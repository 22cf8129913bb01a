//! An order of meals that can be changed, priced and changed back.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::{
    route::{distances::Distances, proof::table::NEVER},
    rules::{Cell, SharkState},
};

pub(crate) const NEIGHBOURS: usize = 8;

/// A stop is an index into `cells`, and a place is an index into the order.
///
/// The first place is where the shark starts, and the last is the meal that comes after these, or
/// nowhere. Neither moves.
pub(crate) struct Tour<'a, 'b> {
    pub distances: &'a mut Distances<'b>,
    cells: Vec<Cell>,
    stops_at: FxHashMap<Cell, usize>,
    order: Vec<u32>,
    places: Vec<u32>,
    /// For each stop, once it has been asked for.
    neighbours: Vec<Vec<Neighbour>>,
    /// The shark's appetite on each leg, until it can eat everything.
    appetites: Vec<u32>,
    /// The reversals since the tour was last kept.
    journal: Vec<RangeInclusive<usize>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Neighbour {
    pub stop: usize,
    pub distance: i64,
}

impl<'a, 'b> Tour<'a, 'b> {
    pub fn new(
        distances: &'a mut Distances<'b>,
        mut shark: SharkState,
        meals: &[Cell],
        then: Option<Cell>,
    ) -> Self {
        let cells: Vec<_> =
            [shark.cell].into_iter().chain(meals.iter().copied()).chain(then).collect();
        let mut appetites = Vec::new();
        while shark.appetite() < SharkState::EATS_ALL && appetites.len() < meals.len() {
            appetites.push(shark.appetite());
            shark.eat();
        }
        let order: Vec<_> = (0..meals.len() as u32 + 2).collect();
        Self {
            distances,
            stops_at: meals.iter().copied().zip(1..).collect(),
            neighbours: vec![Vec::new(); cells.len()],
            cells,
            places: order.clone(),
            order,
            appetites,
            journal: Vec::new(),
        }
    }

    /// They are at places 1 to this.
    pub fn meals(&self) -> usize {
        self.order.len() - 2
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.order[1..=self.meals()].iter().map(|&stop| self.cells[stop as usize])
    }

    pub fn stop(&self, place: usize) -> usize {
        self.order[place] as usize
    }

    pub fn place(&self, stop: usize) -> usize {
        self.places[stop] as usize
    }

    /// Between two places, for a grown shark.
    #[inline]
    pub fn leg(&mut self, from: usize, to: usize) -> i64 {
        match (self.cells.get(self.stop(from)), self.cells.get(self.stop(to))) {
            (Some(&from), Some(&to)) => self.distances.grown(from, to),
            _ => 0,
        }
    }

    /// No more than [`Self::leg`], and with no search.
    #[inline]
    pub fn least_leg(&self, from: usize, to: usize) -> i64 {
        match (self.cells.get(self.stop(from)), self.cells.get(self.stop(to))) {
            (Some(from), Some(&to)) => from.manhattan(to).into(),
            _ => 0,
        }
    }

    /// One of a stop's nearest meals, counted from the nearest.
    pub fn neighbour(&mut self, stop: usize, rank: usize) -> Option<Neighbour> {
        if self.neighbours.get(stop)?.is_empty() {
            let count = NEIGHBOURS.min(self.meals() - 1).max(1);
            let found = self
                .distances
                .nearest(self.cells[stop], count, |cell| self.stops_at.contains_key(&cell));
            let neighbour = |(cell, distance)| Neighbour { stop: self.stops_at[&cell], distance };
            self.neighbours[stop] = found.into_iter().map(neighbour).collect();
        }
        self.neighbours[stop].get(rank).copied()
    }

    /// Whether the shark is still growing when it eats at this place.
    pub fn is_early(&self, place: usize) -> bool {
        place <= self.appetites.len()
    }

    /// How much longer the first legs are for a shark that is still growing, if the order were
    /// changed so that each place held what `source` of it holds now. It is at least [`NEVER`] if
    /// the shark could not swim them.
    pub fn growing_pains(&mut self, source: impl Fn(usize) -> usize) -> i64 {
        let cell = |place| self.cells[self.order[source(place)] as usize];
        let legs = || self.appetites.iter().copied().zip(1..);
        let is_food = |(appetite, place)| {
            SharkState::new(cell(place), appetite).can_eat(self.distances.board.tile(cell(place)))
        };
        if !legs().all(is_food) {
            return NEVER;
        }
        let mut pains = 0;
        for (appetite, place) in legs() {
            let (from, to) = (cell(place - 1), cell(place));
            pains += self.distances.between(from, to, appetite) - self.distances.grown(from, to);
            if pains >= NEVER / 2 {
                return NEVER;
            }
        }
        pains
    }

    pub fn reverse(&mut self, places: RangeInclusive<usize>) {
        self.turn_round(places.clone());
        self.journal.push(places);
    }

    pub fn keep(&mut self) {
        self.journal.clear();
    }

    /// Goes back to the order that was last kept.
    pub fn revert(&mut self) {
        while let Some(places) = self.journal.pop() {
            self.turn_round(places);
        }
    }

    fn turn_round(&mut self, places: RangeInclusive<usize>) {
        let (first, stops) = (*places.start() as u32, &mut self.order[places]);
        stops.reverse();
        for (place, &stop) in (first..).zip(&*stops) {
            self.places[stop as usize] = place;
        }
        self.distances.work += stops.len() / 16;
    }
}
