//! How a program with known mistakes hunts. The real rules know nothing of these.
//!
//! It is written as learners write it, on a grid of numbers, since that is where the mistakes live.

use super::{
    flaw::FlawSetting,
    mistake::{Decision, Mistake::*},
    model::Model,
};
use crate::{
    level::Level,
    rules::{Cell, Direction, SharkState, Size, Tile},
};

/// The shark's marker in the original input, which some programs take for a fish of this size.
const MARKER: u32 = 9;
const ROCK: u32 = u32::MAX;
const UNSEEN: u32 = u32::MAX;

/// What a program does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Prediction {
    Prints(u64),
    Hangs,
    /// A fish was walled off for a while only: some programs hang on that, and others get past it.
    MayHang(u64),
    /// It crashes, or prints no number.
    NoAnswer,
}

/// A mistaken hunt. It yields each fish that is eaten.
pub(crate) struct MistakenHunt<'a> {
    model: &'a Model,
    size: Size,
    grid: Vec<u32>,
    start: Cell,
    prize: Option<Cell>,
    pub shark: SharkState,
    pub(crate) seconds: u64,
    pub(crate) longest_leg: u32,
    saw_walled_off: bool,
    /// Growth is all that makes a fish edible, so walled-off ones are looked for once per size.
    checked_size: u32,
    distances: Vec<u32>,
    /// The cells that the last search reached, in the order that it queued them.
    queue: Vec<Cell>,
}

impl<'a> MistakenHunt<'a> {
    pub fn new(model: &'a Model, level: &Level) -> Self {
        let (size, start) = (level.board.size(), level.shark.cell);
        let number = |&code: &u8| if code == Tile::Rock.code() { ROCK } else { code.into() };
        let mut grid: Vec<_> = level.board.codes().iter().map(number).collect();
        if model.makes(StartLeftAsFish) {
            grid[size.index(start)] = MARKER;
        }
        let first_size = if model.makes(StartsAt1) { 1 } else { level.shark.size };
        Self {
            model,
            size,
            grid,
            start,
            prize: level.prize,
            shark: SharkState::new(start, first_size),
            seconds: 0,
            longest_leg: 0,
            saw_walled_off: false,
            checked_size: 0,
            distances: vec![UNSEEN; size.area()],
            queue: Vec::new(),
        }
    }

    /// Runs to the end.
    pub fn prediction(&mut self) -> Prediction {
        self.by_ref().for_each(drop);
        if self.has_eaten_prize() {
            return Prediction::Prints(self.seconds);
        } else if self.eats_itself() {
            return Prediction::Hangs;
        }
        let food_left = || self.size.cells().any(|cell| self.is_edible(cell));
        match self.model.flaw_in(Decision::Ending).map(|flaw| flaw.mistake) {
            Some(UnreachableHangs) if food_left() => Prediction::Hangs,
            Some(UnreachableHangs) if self.saw_walled_off => Prediction::MayHang(self.seconds),
            Some(UnreachableZero) if food_left() => Prediction::Prints(0),
            Some(UnreachableNoAnswer) if food_left() => Prediction::NoAnswer,
            _ => Prediction::Prints(self.seconds),
        }
    }

    /// The way to the next meal, a cell for each second that is counted.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn next_path(&mut self) -> Option<Vec<Cell>> {
        let from = self.shark.cell;
        let mut cell = self.next()?;
        let so_far = |cell: Cell| {
            if self.model.makes(ManhattanCost) { cell.manhattan(from) } else { self.distance(cell) }
        };
        let mut path = Vec::new();
        for nearer in (0..so_far(cell)).rev() {
            path.push(cell);
            cell = self.size.neighbours(cell).find(|&back| so_far(back) == nearer).unwrap_or(cell);
        }
        path.reverse();
        Some(path)
    }

    fn distance(&self, cell: Cell) -> u32 {
        self.distances[self.size.index(cell)]
    }

    fn largest_meal(&self) -> u32 {
        if self.model.makes(EatsEqual) { self.shark.size } else { self.shark.size - 1 }
    }

    fn is_edible(&self, cell: Cell) -> bool {
        let fish = self.grid[self.size.index(cell)];
        let is_spared =
            || cell == self.start && self.model.setting_in(Decision::Nine) == FlawSetting::Stays;
        fish != 0 && fish <= self.largest_meal() && !is_spared()
    }

    fn has_eaten_prize(&self) -> bool {
        self.prize == Some(self.shark.cell)
    }

    fn eats_itself(&self) -> bool {
        self.model.makes(EatsOwnMarker) && self.largest_meal() >= MARKER
    }

    /// Spreads from the shark, and returns the nearest food in the order that it was met. If it is
    /// not `hungry`, it floods all that it can reach instead.
    fn search(&mut self, hungry: bool) -> Vec<Cell> {
        for cell in self.queue.drain(..) {
            self.distances[self.size.index(cell)] = UNSEEN;
        }
        let order = match self.model.setting_in(Decision::Target) {
            FlawSetting::Order(order) => order,
            _ => Direction::ALL,
        };
        let largest_passed = if self.model.makes(Manhattan) { ROCK } else { self.shark.size };
        self.distances[self.size.index(self.shark.cell)] = 0;
        self.queue.push(self.shark.cell);
        let (mut head, mut food) = (0, Vec::new());
        while let Some(&cell) = self.queue.get(head)
            && food.first().is_none_or(|&found| self.distance(cell) < self.distance(found))
        {
            head += 1;
            for way in order {
                let Some(next) = self.size.neighbour(cell, way) else { continue };
                let index = self.size.index(next);
                if self.distances[index] == UNSEEN && self.grid[index] <= largest_passed {
                    self.distances[index] = self.distance(cell) + 1;
                    self.queue.push(next);
                    if hungry && self.is_edible(next) {
                        food.push(next);
                    }
                }
            }
        }
        food
    }

    fn look_for_walled_off(&mut self) {
        let size = self.shark.size.min(MARKER + 1);
        if self.checked_size == size {
            return;
        }
        self.checked_size = size;
        self.search(false);
        for cell in self.size.cells() {
            if self.distance(cell) == UNSEEN && self.is_edible(cell) {
                self.saw_walled_off = true;
                if self.model.makes(UnreachableDropped) {
                    self.grid[self.size.index(cell)] = 0;
                }
            }
        }
    }

    fn choose(&self, tied: Vec<Cell>) -> Option<Cell> {
        let mut tied = tied.into_iter();
        match self.model.flaw_in(Decision::Target).map(|flaw| flaw.mistake) {
            Some(DirectionOrder) => tied.next(),
            Some(RowOnly) => tied.min_by_key(|cell| cell.row),
            Some(RowAndColumn) => {
                tied.reduce(
                    |best, cell| {
                        if cell.row <= best.row && cell.col <= best.col { cell } else { best }
                    },
                )
            }
            Some(SmallerFirst) => tied.min_by_key(|&cell| (self.grid[self.size.index(cell)], cell)),
            _ => tied.min(),
        }
    }

    fn grow(&mut self) {
        let flaw = self.model.flaw_in(Decision::Growth).map(|flaw| (flaw.mistake, flaw.setting));
        let SharkState { size, eaten, .. } = &mut self.shark;
        *eaten += 1;
        let (needed, left_over) = match flaw {
            Some((CounterNotReset, _)) => (*size, *eaten),
            Some((GrowsLate, FlawSetting::Carried)) => (*size + 1, 1),
            Some((GrowsLate, _)) => (*size + 1, 0),
            _ => (*size, 0),
        };
        if *eaten == needed {
            *size += 1;
            *eaten = left_over;
        }
    }
}

impl Iterator for MistakenHunt<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let ending = self.model.flaw_in(Decision::Ending).map(|flaw| flaw.mistake);
        if matches!(ending, Some(UnreachableHangs | UnreachableStops | UnreachableDropped)) {
            self.look_for_walled_off();
        }
        let gives_up = match ending {
            Some(UnreachableStops) => self.saw_walled_off,
            Some(OneMealOnly) => self.seconds > 0,
            _ => false,
        };
        if gives_up || self.has_eaten_prize() || self.eats_itself() {
            return None;
        }
        let tied = self.search(true);
        let target = self.choose(tied)?;
        let leg = self.distance(target);
        if matches!(self.model.setting_in(Decision::Reach), FlawSetting::Cap(cap) if leg >= cap) {
            return None;
        }
        self.longest_leg = self.longest_leg.max(leg);
        let cost =
            if self.model.makes(ManhattanCost) { target.manhattan(self.shark.cell) } else { leg };
        self.seconds += u64::from(cost);
        self.grid[self.size.index(target)] = 0;
        self.shark.cell = target;
        self.grow();
        Some(target)
    }
}

impl Model {
    pub(crate) fn predict(&self, level: &Level) -> Prediction {
        MistakenHunt::new(self, level).prediction()
    }
}
