//! How a shark with a known mistake hunts. The real rules know nothing of these.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::mistake::Mistake::{self, *};
use crate::{
    level::Level,
    rules::{Bfs, Board, Cell, Direction, SharkState, Tile},
};

/// The shark's marker in the original input, which some programs take for a fish of this size.
const MARKER: u32 = 9;

/// What a program does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prediction {
    Prints(u64),
    Hangs,
    /// A fish was walled off for a while only: some programs hang on that, and others get past it.
    MayHang(u64),
}

/// One way of making a mistake. Most mistakes have only one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    pub mistake: Mistake,
    /// The order in which its BFS tries neighbours.
    order: [Direction; 4],
    /// Whether a 9 left on the board is eaten once the shark is big enough.
    eats_nine: bool,
}

impl Model {
    /// The commonest way first.
    pub fn all_for(mistake: Mistake) -> Vec<Self> {
        let usual = Self { mistake, order: Direction::ALL, eats_nine: true };
        let orders = (0..4_usize.pow(4))
            .map(|number| [64, 16, 4, 1].map(|place| Direction::ALL[number / place % 4]));
        match mistake {
            RowOnly => orders
                .filter(|order| Direction::ALL.iter().all(|way| order.contains(way)))
                .map(|order| Self { order, ..usual })
                .collect(),
            StartLeftAsFish => vec![usual, Self { eats_nine: false, ..usual }],
            _ => vec![usual],
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Mistake::all().flat_map(Self::all_for)
    }
}

/// A mistaken hunt. It yields the path to each meal.
pub(crate) struct MistakenHunt {
    model: Model,
    board: Board,
    /// The same sea with nothing in the way.
    open_water: Board,
    start: Cell,
    pub shark: SharkState,
    seconds: u64,
    saw_walled_off: bool,
    /// Growth is all that makes a fish edible, so walled-off ones are looked for once per size.
    checked_size: u32,
    bfs: Bfs,
}

impl MistakenHunt {
    pub fn new(model: Model, level: &Level) -> Self {
        let size = if model.mistake == StartsAt1 { 1 } else { level.shark.size };
        let mut hunt = Self {
            model,
            board: level.board.clone(),
            open_water: Board::water(level.board.size()),
            start: level.shark.cell,
            shark: SharkState::new(level.shark.cell, size),
            seconds: 0,
            saw_walled_off: false,
            checked_size: 0,
            bfs: Bfs::default(),
        };
        hunt.update_marker();
        hunt
    }

    /// Runs to the end.
    pub fn prediction(&mut self) -> Prediction {
        self.by_ref().for_each(drop);
        let food_left = self.board.fish().any(|(cell, _)| edible(&self.board, self.shark, cell));
        match self.model.mistake {
            EatsOwnMarker if self.shark.size > MARKER => Prediction::Hangs,
            UnreachableHangs if food_left => Prediction::Hangs,
            UnreachableHangs if self.saw_walled_off => Prediction::MayHang(self.seconds),
            UnreachableZero if food_left => Prediction::Prints(0),
            _ => Prediction::Prints(self.seconds),
        }
    }

    fn look_for_walled_off(&mut self) {
        let size = self.shark.appetite();
        if self.checked_size != size {
            self.checked_size = size;
            self.bfs.spread(&self.board, self.shark, |_| false);
            self.saw_walled_off |= self.board.fish().any(|(cell, _)| {
                edible(&self.board, self.shark, cell) && self.bfs.distance(cell).is_none()
            });
        }
    }

    fn choose(&mut self) -> Option<Cell> {
        let board = &self.board;
        let appetite = SharkState {
            size: self.shark.size + u32::from(self.model.mistake == EatsEqual),
            ..self.shark
        };
        let swum = if self.model.mistake == Manhattan { &self.open_water } else { board };
        let nearest = self.bfs.spread(swum, self.shark, |cell| edible(board, appetite, cell))?.to;
        let tied = self.bfs.tied();
        match self.model.mistake {
            _ if tied.len() == 1 => Some(nearest),
            DirectionOrder => self.first_met(|cell| tied.contains(&cell)),
            RowOnly => self.first_met(|cell| tied.contains(&cell) && cell.row == nearest.row),
            SmallerFirst => tied.iter().copied().min_by_key(|&cell| board.tile(cell).fish()),
            _ => Some(nearest),
        }
    }

    /// The first wanted cell that a queue with the model's order of neighbours meets in the last search's cells.
    fn first_met(&self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let mut queue = VecDeque::from([self.shark.cell]);
        let mut queued = FxHashSet::default();
        loop {
            let cell = queue.pop_front()?;
            if wanted(cell) {
                return Some(cell);
            }
            let neighbours = self
                .model
                .order
                .into_iter()
                .filter_map(|way| self.board.size().neighbour(cell, way));
            queue.extend(
                neighbours.filter(|&next| self.bfs.distance(next).is_some() && queued.insert(next)),
            );
        }
    }

    /// A fish of size 9 does not exist, so the starting cell plays one with the tiles that do.
    fn update_marker(&mut self) {
        if self.model.mistake == StartLeftAsFish {
            let tile = match self.shark.size {
                ..MARKER => Tile::Rock,
                size if self.model.eats_nine && size == MARKER + 1 && self.shark.eaten == 0 => {
                    Tile::from_code(1)
                }
                MARKER => Tile::Water,
                _ => return,
            };
            self.board.set(self.start, tile);
        }
    }
}

impl Iterator for MistakenHunt {
    type Item = Vec<Cell>;

    fn next(&mut self) -> Option<Vec<Cell>> {
        if matches!(self.model.mistake, UnreachableHangs | UnreachableStops) {
            self.look_for_walled_off();
        }
        if (self.model.mistake == UnreachableStops && self.saw_walled_off)
            || (self.model.mistake == EatsOwnMarker && self.shark.size > MARKER)
        {
            return None;
        }
        let target = self.choose()?;
        if self.model.mistake == ManhattanCost {
            self.bfs.spread(&self.open_water, self.shark, |cell| cell == target);
        }
        let path = self.bfs.path_to(target);
        self.seconds += path.len() as u64;
        self.board.set(target, Tile::Water);
        self.shark.cell = target;
        self.shark.eat();
        if self.model.mistake == CounterNotReset && self.shark.eaten == 0 {
            self.shark.eaten = self.shark.size - 1;
        }
        self.update_marker();
        Some(path)
    }
}

fn edible(board: &Board, shark: SharkState, cell: Cell) -> bool {
    shark.can_eat(board.tile(cell))
}
