//! The plain breadth-first search: the short statement of how the shark chooses.

use super::{Board, Cell, Encounter, Leg, Sea, SharkState, Size};

const UNREACHED: u32 = u32::MAX;

/// A search and what it saw. Reusing one makes each search cost only the cells it reaches.
#[derive(Debug, Default)]
pub(crate) struct Bfs {
    size: Size,
    distances: Vec<u32>,
    /// Every cell reached, nearest ring first.
    reached: Vec<Cell>,
    /// The wanted cells in the last ring.
    found: Vec<Cell>,
}

impl Bfs {
    /// The next meal: the nearest edible fish, then the topmost, then the leftmost.
    pub fn nearest_meal(&mut self, sea: &Sea) -> Option<Leg> {
        let (board, shark) = (sea.board(), sea.shark());
        if sea.has_eaten_prize() {
            self.start(board.size(), shark.cell);
            return None;
        }
        self.spread(board, shark, |cell| shark.can_eat(board.tile(cell)))
    }

    /// Spreads from the shark a ring at a time, until a ring holds a wanted cell.
    ///
    /// The whole ring is examined before choosing: the first wanted cell that the queue meets is
    /// not always the topmost and leftmost, in any order of neighbours.
    pub fn spread(
        &mut self,
        board: &Board,
        shark: SharkState,
        mut wanted: impl FnMut(Cell) -> bool,
    ) -> Option<Leg> {
        self.start(board.size(), shark.cell);
        let mut ring = 0..1;
        let mut distance = 0;
        while !ring.is_empty() && self.found.is_empty() {
            distance += 1;
            for place in ring.clone() {
                for next in self.size.neighbours(self.reached[place]) {
                    let known = &mut self.distances[self.size.index(next)];
                    if *known == UNREACHED && shark.meets(board.tile(next)) != Encounter::Blocking {
                        *known = distance;
                        self.reached.push(next);
                        if wanted(next) {
                            self.found.push(next);
                        }
                    }
                }
            }
            ring = ring.end..self.reached.len();
        }
        self.found.sort();
        self.found.first().map(|&to| Leg { to, distance })
    }

    fn start(&mut self, size: Size, from: Cell) {
        if size != self.size {
            *self = Self { size, distances: vec![UNREACHED; size.area()], ..Self::default() };
        }
        for cell in self.reached.drain(..) {
            self.distances[size.index(cell)] = UNREACHED;
        }
        self.found.clear();
        self.distances[size.index(from)] = 0;
        self.reached.push(from);
    }

    /// How far the last search found a cell to be, if it got there.
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        (self.size.contains(cell))
            .then(|| self.distances[self.size.index(cell)])
            .filter(|&distance| distance != UNREACHED)
    }

    /// Every cell that the last search queued, in order.
    pub fn reached(&self) -> &[Cell] {
        &self.reached
    }

    /// The cells that tied in the last search, the winner first.
    pub fn tied(&self) -> &[Cell] {
        &self.found
    }

    /// A shortest path to a cell that the last search reached, without the cell it started from.
    pub fn path_to(&self, mut cell: Cell) -> Vec<Cell> {
        let mut path = Vec::new();
        for nearer in (0..self.distance(cell).unwrap_or(0)).rev() {
            path.push(cell);
            let mut neighbours = self.size.neighbours(cell);
            cell = neighbours.find(|&back| self.distance(back) == Some(nearer)).unwrap_or(cell);
        }
        path.reverse();
        path
    }

    /// A shortest path from the shark to any cell; empty if there is none.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn find_path(&mut self, sea: &Sea, to: Cell) -> Vec<Cell> {
        let (board, shark) = (sea.board(), sea.shark());
        let open = board.get(to).is_some_and(|tile| shark.meets(tile) != Encounter::Blocking);
        if to == shark.cell || !open {
            return Vec::new();
        }
        self.spread(board, shark, |cell| cell == to);
        self.path_to(to)
    }
}
