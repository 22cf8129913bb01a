//! One search for a meal, laid out so that it can be followed a cell at a time.
//!
//! Nothing is searched here. It is all read back from the queue that [`Bfs`] leaves behind.

use super::{Bfs, Cell, Direction, Encounter, Sea};

pub(crate) struct SearchSteps {
    sea: Sea,
    bfs: Bfs,
    /// For each cell, its place in the queue.
    places: Vec<u32>,
    /// How many cells had been queued before each one was taken, and after the last.
    queued: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SearchStep {
    Start,
    Take(Cell),
    /// Two of the fish that tied, the one that was found sooner first.
    Compare(Cell, Cell),
    Chosen(Cell),
    NoFood,
}

/// What happened to a neighbour of the cell that was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    Outside,
    Seen,
    Blocked,
    Queued,
    /// It is queued too.
    Food,
}

impl SearchSteps {
    pub fn new(sea: &Sea) -> Self {
        let (mut bfs, size) = (Bfs::default(), sea.board().size());
        let last_ring = bfs.nearest_meal(sea).map(|meal| meal.distance);
        let mut places = vec![u32::MAX; size.area()];
        for (place, &cell) in (0..).zip(bfs.reached()) {
            places[size.index(cell)] = place;
        }
        // The search stops before it takes a cell of the ring that has food.
        let taken = bfs.reached().iter().take_while(|&&cell| bfs.distance(cell) != last_ring);
        let mut queued = vec![1];
        for &cell in taken {
            let reached = size.neighbours(cell).filter(|&next| bfs.distance(next).is_some());
            let ends = reached.map(|next| places[size.index(next)] as usize + 1);
            queued.push(ends.chain(queued.last().copied()).max().unwrap_or(1));
        }
        Self { sea: sea.clone(), bfs, places, queued }
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    /// Steps count from 0, which is the start, up to this.
    pub fn last_step(&self) -> usize {
        self.takes() + self.bfs.tied().len().max(1)
    }

    pub fn stage(&self, step: usize) -> SearchStep {
        if step == 0 {
            return SearchStep::Start;
        }
        if step <= self.takes() {
            return SearchStep::Take(self.bfs.reached()[step - 1]);
        }
        let found = self.found(step);
        match step - self.takes() {
            met if met < found.len() => SearchStep::Compare(
                found[..met].iter().copied().min().unwrap_or_default(),
                found[met],
            ),
            _ => {
                self.bfs.tied().first().map_or(SearchStep::NoFood, |&cell| SearchStep::Chosen(cell))
            }
        }
    }

    /// The cells that are waiting after a step, the next to be taken first.
    pub fn queue(&self, step: usize) -> &[Cell] {
        let taken = step.min(self.takes());
        &self.bfs.reached()[taken..self.queued[taken]]
    }

    /// The edible fish so far, in the order that they were met.
    pub fn found(&self, step: usize) -> Vec<Cell> {
        self.queue(step).iter().copied().filter(|&cell| self.is_food(cell)).collect()
    }

    /// `None` for a cell that has not been seen yet.
    pub fn distance(&self, cell: Cell, step: usize) -> Option<u32> {
        self.bfs.distance(cell).filter(|_| self.place(cell) < self.queued[step.min(self.takes())])
    }

    pub fn is_taken(&self, cell: Cell, step: usize) -> bool {
        self.place(cell) < step.min(self.takes())
    }

    /// In the order that they are tried. There are none unless the step takes a cell.
    pub fn neighbours(&self, step: usize) -> Vec<(Direction, Finding)> {
        let SearchStep::Take(cell) = self.stage(step) else {
            return Vec::new();
        };
        let outcome = |next: Cell| match self.sea.board().get(next) {
            None => Finding::Outside,
            Some(tile) if self.sea.shark().meets(tile) == Encounter::Blocking => Finding::Blocked,
            Some(_) if self.distance(next, step - 1).is_some() => Finding::Seen,
            Some(_) if self.is_food(next) => Finding::Food,
            Some(_) => Finding::Queued,
        };
        Direction::ALL.map(|way| (way, outcome(cell.towards(way)))).to_vec()
    }

    /// Whether a step takes the last cell of a ring, or takes none.
    pub fn ends_ring(&self, step: usize) -> bool {
        match (self.stage(step), self.queue(step).first()) {
            (SearchStep::Take(cell), Some(&next)) => {
                self.bfs.distance(cell) != self.bfs.distance(next)
            }
            _ => true,
        }
    }

    fn takes(&self) -> usize {
        self.queued.len() - 1
    }

    fn place(&self, cell: Cell) -> usize {
        self.places[self.sea.board().size().index(cell)] as usize
    }

    fn is_food(&self, cell: Cell) -> bool {
        self.sea.shark().can_eat(self.sea.board().tile(cell))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{levels, seeded};

    #[derive(Debug, PartialEq)]
    struct Shown {
        stage: SearchStep,
        neighbours: Vec<(Direction, Finding)>,
        queue: Vec<Cell>,
    }

    /// The pseudocode that Watch shows, line for line.
    fn pseudocode(sea: &Sea) -> Vec<Shown> {
        let (shark, mut shown) = (sea.shark(), Vec::new());
        let (mut queue, mut seen, mut found) =
            (VecDeque::from([shark.cell]), vec![shark.cell], vec![]);
        let mut show = |stage, neighbours, queue: &VecDeque<_>| {
            shown.push(Shown { stage, neighbours, queue: queue.clone().into() });
        };
        show(SearchStep::Start, vec![], &queue);
        while !queue.is_empty() && found.is_empty() {
            for _ in 0..queue.len() {
                let (cell, mut neighbours) = (queue.pop_front().unwrap(), vec![]);
                for way in [Direction::Up, Direction::Left, Direction::Right, Direction::Down] {
                    let next = cell.towards(way);
                    let outcome = match sea.board().get(next).map(|tile| shark.meets(tile)) {
                        None => Finding::Outside,
                        Some(_) if seen.contains(&next) => Finding::Seen,
                        Some(Encounter::Blocking) => Finding::Blocked,
                        Some(Encounter::Passable) => Finding::Queued,
                        Some(Encounter::Edible) => Finding::Food,
                    };
                    if matches!(outcome, Finding::Queued | Finding::Food) {
                        seen.push(next);
                        queue.push_back(next);
                    }
                    found.extend((outcome == Finding::Food).then_some(next));
                    neighbours.push((way, outcome));
                }
                show(SearchStep::Take(cell), neighbours, &queue);
            }
        }
        let best = found.into_iter().reduce(|best, other| {
            show(SearchStep::Compare(best, other), vec![], &queue);
            if (other.row, other.col) < (best.row, best.col) { other } else { best }
        });
        show(best.map_or(SearchStep::NoFood, SearchStep::Chosen), vec![], &queue);
        shown
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_solvers_own_search_goes_as_the_pseudocode_says(level in levels(1..=7, 1..=7)) {
            let steps = SearchSteps::new(&level.sea());
            let shown = (0..=steps.last_step()).map(|step| Shown {
                stage: steps.stage(step),
                neighbours: steps.neighbours(step),
                queue: steps.queue(step).to_vec(),
            });
            prop_assert_eq!(shown.collect::<Vec<_>>(), pseudocode(&level.sea()));
            let meal = level.meals().next().map_or(SearchStep::NoFood, |meal| SearchStep::Chosen(meal.cell));
            prop_assert_eq!(steps.stage(steps.last_step()), meal);
        }
    }
}
