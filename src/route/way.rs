//! A shortest way to one known cell, and an order of meals spelled out as moves.

use super::deadline::Pacer;
use crate::rules::{Board, Cell, Direction, Encounter, Leg, Sea, SharkState};

/// It heads for the goal and turns aside only when it must (A*), where a BFS would flood every
/// other passage that is as near. Reusing one makes each way cost only the cells that it tries.
#[derive(Default)]
pub(super) struct Wayfinder {
    /// For each cell that was reached, the move that led into it.
    entered: Vec<Option<Direction>>,
    reached: Vec<usize>,
    /// Moves to try: those that lose no more time, and those that lose two seconds more.
    direct: Vec<(Cell, Direction)>,
    aside: Vec<(Cell, Direction)>,
    way: Vec<Direction>,
}

impl Wayfinder {
    /// `None` if there is no way.
    pub fn find(&mut self, board: &Board, shark: SharkState, goal: Cell) -> Option<&[Direction]> {
        let size = board.size();
        self.start(size.area(), shark.cell);
        loop {
            if self.direct.is_empty() {
                std::mem::swap(&mut self.direct, &mut self.aside);
            }
            let (cell, direction) = self.direct.pop()?;
            if self.entered[size.index(cell)].is_some() {
                continue;
            }
            self.entered[size.index(cell)] = Some(direction);
            self.reached.push(size.index(cell));
            if cell == goal {
                break;
            }
            for direction in Direction::ALL {
                let next = cell.towards(direction);
                let is_open =
                    board.get(next).is_some_and(|tile| shark.meets(tile) != Encounter::Blocking);
                if is_open && self.entered[size.index(next)].is_none() {
                    let is_nearer = next.manhattan(goal) < cell.manhattan(goal);
                    if is_nearer { &mut self.direct } else { &mut self.aside }
                        .push((next, direction));
                }
            }
        }
        let mut cell = goal;
        while cell != shark.cell {
            let direction = self.entered[size.index(cell)]?;
            self.way.push(direction);
            cell = cell.towards(direction.opposite());
        }
        self.way.reverse();
        Some(&self.way)
    }

    /// How many cells the last search tried.
    pub fn work(&self) -> usize {
        self.reached.len()
    }

    fn start(&mut self, cells: usize, from: Cell) {
        self.entered.resize(cells, None);
        for index in self.reached.drain(..) {
            self.entered[index] = None;
        }
        self.way.clear();
        self.aside.clear();
        self.direct.clear();
        // The move into the first cell is never read.
        self.direct.push((from, Direction::Up));
    }
}

/// Swims to each fish in turn by the real rules, so that the time is one a player can match.
/// The meals are indices of cells.
pub(super) async fn swim_order(mut sea: Sea, order: &[u32]) -> Vec<Direction> {
    let (mut wayfinder, mut pacer) = (Wayfinder::default(), Pacer::default());
    let mut moves = Vec::with_capacity(order.len());
    for &index in order {
        let (from, meal) = (sea.shark().cell, sea.board().size().cell(index as usize));
        let next_door = [Direction::between(from, meal)];
        let way = match from.manhattan(meal) {
            // It was eaten on the way to another.
            _ if sea.board().tile(meal).fish().is_none() => continue,
            1 => &next_door,
            _ => wayfinder.find(sea.board(), sea.shark(), meal).unwrap_or_default(),
        };
        for &direction in way {
            if !sea.has_eaten_prize()
                && sea.swim(Leg::step(sea.shark().cell.towards(direction))).is_ok()
            {
                moves.push(direction);
            }
        }
        pacer.did(wayfinder.work().max(1)).await;
    }
    moves
}
