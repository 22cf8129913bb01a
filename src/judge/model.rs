//! How a shark with a known mistake hunts. The real rules know nothing of these.

use super::Mistake::{self, *};
use crate::{
    Level,
    rules::{Bfs, Board, Cell, Encounter, SharkState, Tile},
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

/// A mistaken hunt. It yields the path to each meal.
pub(crate) struct MistakenHunt {
    mistake: Mistake,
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
    pub fn new(mistake: Mistake, level: &Level) -> Self {
        let size = if mistake == StartsAt1 { 1 } else { level.shark.size };
        let mut hunt = Self {
            mistake,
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
    pub fn prediction(mut self) -> Prediction {
        self.by_ref().for_each(drop);
        let food_left = self.board.fish().any(|(cell, _)| edible(&self.board, self.shark, cell));
        match self.mistake {
            EatsOwnMarker if self.shark.size > MARKER => Prediction::Hangs,
            UnreachableHangs if food_left => Prediction::Hangs,
            UnreachableHangs if self.saw_walled_off => Prediction::MayHang(self.seconds),
            UnreachableZero if food_left => Prediction::Prints(0),
            _ => Prediction::Prints(self.seconds),
        }
    }

    fn look_for_walled_off(&mut self) {
        let size = self.shark.size.min(SharkState::EATS_ALL);
        if std::mem::replace(&mut self.checked_size, size) != size {
            self.bfs.spread(&self.board, self.shark, |_| false);
            self.saw_walled_off |= self.board.fish().any(|(cell, _)| {
                edible(&self.board, self.shark, cell) && self.bfs.distance(cell).is_none()
            });
        }
    }

    fn choose(&mut self) -> Option<Cell> {
        let board = &self.board;
        let appetite = SharkState {
            size: self.shark.size + u32::from(self.mistake == EatsEqual),
            ..self.shark
        };
        let mut met = Vec::new();
        self.bfs.spread(
            if self.mistake == Manhattan { &self.open_water } else { board },
            self.shark,
            |cell| {
                let wanted = edible(board, appetite, cell);
                met.extend(wanted.then_some(cell));
                wanted
            },
        );
        let mut met = met.into_iter();
        match self.mistake {
            DirectionOrder => met.next(),
            RowOnly => met.min_by_key(|cell| cell.row),
            SmallerFirst => met.min_by_key(|&cell| (board.tile(cell).fish(), cell)),
            _ => met.min(),
        }
    }

    /// A fish of size 9 does not exist, so the starting cell plays one with the tiles that do.
    fn update_marker(&mut self) {
        if self.mistake == StartLeftAsFish {
            let tile = match self.shark.size {
                ..MARKER => Tile::Rock,
                size if size == MARKER + 1 && self.shark.eaten == 0 => Tile::from_code(1),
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
        if matches!(self.mistake, UnreachableHangs | UnreachableStops) {
            self.look_for_walled_off();
        }
        if (self.mistake == UnreachableStops && self.saw_walled_off)
            || (self.mistake == EatsOwnMarker && self.shark.size > MARKER)
        {
            return None;
        }
        let target = self.choose()?;
        if self.mistake == ManhattanCost {
            self.bfs.spread(&self.open_water, self.shark, |cell| cell == target);
        }
        let path = self.bfs.path_to(target);
        self.seconds += path.len() as u64;
        self.board.set(target, Tile::Water);
        self.shark.cell = target;
        self.shark.eat();
        if self.mistake == CounterNotReset && self.shark.eaten == 0 {
            self.shark.eaten = self.shark.size - 1;
        }
        self.update_marker();
        Some(path)
    }
}

fn edible(board: &Board, shark: SharkState, cell: Cell) -> bool {
    shark.meets(board.tile(cell)) == Encounter::Edible
}
