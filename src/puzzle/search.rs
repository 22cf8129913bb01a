//! Improves a random board a small change at a time, until it is a puzzle.
//!
//! A seed's puzzle is a promise across platforms and releases. So the search counts tries, not
//! time, uses whole numbers only, and may never change what it draws or in which order.

use super::difficulty::{Difficulty, Times};
use crate::{
    level::{Level, generate::Dice},
    rules::{Board, Cell, FishSize, SharkState, Size, Tile},
    steps::pause,
};

pub(crate) const USUAL_SIZE: Size = Size::new(7, 7);
/// On a larger board a dozen meals are mostly swimming.
pub(crate) const LARGEST_PUZZLE: usize = 32;
const BOARDS: usize = 40;
const CHANGES_PER_BOARD: usize = 400;
const MOST_WALLS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleSpec {
    pub difficulty: Difficulty,
    pub size: Size,
    pub seed: u64,
    pub has_prize: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum NoPuzzle {
    TooSmall,
    TooLarge,
}

/// The level has both expected times, and no name.
pub(crate) async fn find_puzzle(order: PuzzleSpec) -> Result<Level, NoPuzzle> {
    if order.size.longest_side() > LARGEST_PUZZLE {
        return Err(NoPuzzle::TooLarge);
    }
    let mut search = PuzzleSearch { order, dice: Dice::new(order.seed) };
    for _ in 0..BOARDS {
        if let Some(level) = search.improve_a_board().await {
            return Ok(level);
        }
    }
    Err(NoPuzzle::TooSmall)
}

struct PuzzleSearch {
    order: PuzzleSpec,
    dice: Dice,
}

impl PuzzleSearch {
    async fn improve_a_board(&mut self) -> Option<Level> {
        let mut level = self.random_board();
        let mut shortfall = self.shortfall(&level);
        for _ in 0..CHANGES_PER_BOARD {
            pause().await;
            if shortfall == 0 {
                let times = self.take_out_idle_fish(&mut level)?;
                shortfall = times.shortfall(self.order.difficulty);
                if shortfall == 0 {
                    level.expected_seconds = Some(times.automatic);
                    level.expected_best = Some(times.best.seconds);
                    return Some(level);
                }
            }
            let changed = self.changed(&level);
            let changed_shortfall = self.shortfall(&changed);
            // A change that is no worse is kept too, or the search would soon be stuck.
            if changed_shortfall <= shortfall {
                level = changed;
                shortfall = changed_shortfall;
            }
        }
        None
    }

    fn times(&self, level: &Level) -> Option<Times> {
        let times = Times::of(level, self.order.difficulty.meals(self.order.size.area()));
        times.filter(|_| level.prize.is_some() == self.order.has_prize)
    }

    fn shortfall(&self, level: &Level) -> u64 {
        self.times(level).map_or(u64::MAX, |times| times.shortfall(self.order.difficulty))
    }

    fn any_cell(&mut self) -> Cell {
        self.order.size.cell(self.dice.below(self.order.size.area()))
    }

    /// Meals of the sizes that a growing shark can eat, and some fish too large to pass.
    fn random_board(&mut self) -> Level {
        let size = self.order.size;
        let mut level = Level::new("", Board::water(size), self.any_cell());
        for _ in 0..(size.area() / 7).min(MOST_WALLS) {
            put(&mut level, self.any_cell(), Tile::Fish(FishSize::LARGEST));
        }
        let mut shark = SharkState::new(level.shark.cell, SharkState::USUAL_SIZE);
        for _ in 0..*self.order.difficulty.meals(size.area()).end() {
            let fish = (shark.size as usize - 1 - self.dice.below(3) / 2).max(1);
            put(&mut level, self.any_cell(), Tile::from_code(fish as u8));
            shark.eat();
        }
        if self.order.has_prize {
            level.prize = level.meals().max_by_key(|meal| meal.size).map(|meal| meal.cell);
        }
        level
    }

    fn changed(&mut self, level: &Level) -> Level {
        let mut changed = level.clone();
        let (to, fish) = (self.any_cell(), level.board.fish_count());
        let chosen = level.board.fish().nth(self.dice.below(fish.max(1)));
        match (self.dice.below(8), chosen) {
            (0, _) if level.board.tile(to) == Tile::Water => changed.shark.cell = to,
            (1, _) | (_, None) => put(&mut changed, to, Tile::from_code(self.dice.below(7) as u8)),
            (2, Some((cell, _))) => {
                put(&mut changed, cell, Tile::from_code(self.dice.below(5) as u8))
            }
            (_, Some((cell, size))) => {
                put(&mut changed, cell, level.board.tile(to));
                put(&mut changed, to, Tile::Fish(size));
                changed.prize = level.prize.map(|prize| if prize == cell { to } else { prize });
            }
        }
        if self.order.has_prize {
            let number = self.dice.below(changed.board.fish_count().max(1));
            let other = changed.board.fish().nth(number).map(|(cell, _)| cell);
            let is_kept = changed.prize.is_some_and(|cell| changed.has_fish_at(cell))
                && self.dice.below(8) > 0;
            changed.prize = if is_kept { changed.prize } else { other };
        }
        changed
    }

    /// A fish plays no part if both times are the same without it.
    fn take_out_idle_fish(&self, level: &mut Level) -> Option<Times> {
        let mut times = self.times(level)?;
        loop {
            let idle = level.board.fish().filter(|&(cell, _)| Some(cell) != level.prize).find_map(
                |(cell, _)| {
                    let mut without = level.clone();
                    without.board.set(cell, Tile::Water);
                    let then = Times::of(&without, 0..=usize::MAX)?;
                    let is_same = (then.automatic, then.best.seconds)
                        == (times.automatic, times.best.seconds);
                    is_same.then_some((without, then))
                },
            );
            let Some(fewer) = idle else {
                return self.times(level);
            };
            let (thinner, its_times) = fewer;
            *level = thinner;
            times = its_times;
        }
    }
}

/// The shark's own cell stays water.
fn put(level: &mut Level, cell: Cell, tile: Tile) {
    if cell != level.shark.cell {
        level.board.set(cell, tile);
    }
}
