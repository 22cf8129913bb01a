//! Seeded levels on which the shark always eats and grows.
//!
//! A seed's level is a promise across platforms and releases: nothing here may change what is
//! drawn from the generator, or in which order.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::model::Level;
use crate::rules::{Bfs, Board, Cell, FishSize, SharkState, Size, Tile};

/// Meals that take a shark from size 2 to size 7, at which it eats everything.
const MEALS_TO_FULL_SIZE: usize = 20;
const MEALS_TO_GROW: usize = SharkState::USUAL_SIZE as usize;
const STARTS_TRIED: usize = 32;

/// Random numbers that depend only on ChaCha8's output, not on a library's way of sampling it.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A seed that differs from run to run and is short enough to type.
    pub fn fresh_seed() -> u64 {
        use rand::TryRng;
        rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into())
            % 1_000_000_000
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A number from 0 up to 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub size: Size,
    pub seed: u64,
    /// Shares, from 0 to 1, of the cells that the shark is not on.
    pub fish: f64,
    pub rocks: f64,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    Overfull,
    TooFewFish(usize),
}

pub(crate) fn generate(recipe: Recipe) -> Result<Level, Impossible> {
    const ROUNDING: f64 = 1e-6;
    let Recipe { size, seed, .. } = recipe;
    if recipe.fish + recipe.rocks > 1.0 + ROUNDING {
        return Err(Impossible::Overfull);
    }
    let room = size.area() - 1;
    let rocks = ((recipe.rocks * room as f64 + ROUNDING) as usize).min(room);
    let fish = ((recipe.fish * room as f64 - ROUNDING).ceil() as usize).min(room - rocks);
    if fish < MEALS_TO_GROW {
        return Err(Impossible::TooFewFish(fish));
    }

    let mut dice = Dice::new(seed);
    let mut codes = vec![Tile::Rock.code(); rocks];
    codes.extend(
        (0..fish).map(|_| Tile::Fish(FishSize::ALL[dice.below(FishSize::ALL.len())]).code()),
    );
    codes.resize(size.area(), Tile::Water.code());
    for last in (1..codes.len()).rev() {
        codes.swap(last, dice.below(last + 1));
    }
    let mut board = Board::from_codes(size, codes);
    let start = choose_start(&mut board, &mut dice);
    make_first_meals_edible(&mut board, start);

    let mut level = Level::new(format!("Open sea {seed}"), board, start);
    level.description = format!(
        "Generated with --size {}x{} --seed {seed} --fish {} --rocks {}",
        size.rows, size.cols, recipe.fish, recipe.rocks
    );
    Ok(level)
}

/// The fish nearest to `start`, nearest first, if only rock stood in the way.
fn nearest_fish(board: &Board, start: Cell, bfs: &mut Bfs) -> Vec<Cell> {
    let mut fish = Vec::new();
    bfs.spread(board, SharkState::new(start, SharkState::EATS_ALL), |cell| {
        fish.extend(board.tile(cell).fish().map(|_| cell));
        fish.len() >= MEALS_TO_FULL_SIZE
    });
    fish.sort_by_key(|&cell| (bfs.distance(cell), cell));
    fish
}

/// Picks a water cell with fish in reach. Where rock leaves none, two fish are moved next to it.
fn choose_start(board: &mut Board, dice: &mut Dice) -> Cell {
    let size = board.size();
    let find = |board: &Board, from: usize, wanted: &dyn Fn(Cell, Tile) -> bool| {
        let mut cells = (from..size.area()).chain(0..from).map(|index| size.cell(index));
        cells.find(|&cell| wanted(cell, board.tile(cell))).unwrap_or_default()
    };
    let mut bfs = Bfs::default();
    let (mut start, mut most) = (Cell::default(), None);
    for _ in 0..STARTS_TRIED {
        let cell = find(board, dice.below(size.area()), &|_, tile| tile == Tile::Water);
        let fish = Some(nearest_fish(board, cell, &mut bfs).len());
        if fish > most {
            start = cell;
            most = fish;
        }
        if most >= Some(MEALS_TO_FULL_SIZE) {
            break;
        }
    }
    if most < Some(MEALS_TO_GROW) {
        let mut beside: Vec<_> = size.neighbours(start).collect();
        beside.extend(size.neighbours(beside[0]).filter(|&cell| cell != start));
        beside.truncate(MEALS_TO_GROW);
        for &cell in &beside {
            if board.tile(cell).fish().is_none() {
                let fish =
                    find(board, 0, &|cell, tile| tile.fish().is_some() && !beside.contains(&cell));
                let displaced = board.tile(cell);
                board.set(cell, board.tile(fish));
                board.set(fish, displaced);
            }
        }
    }
    start
}

/// Shrinks the nearest fish just enough that the shark could eat them in order of distance.
fn make_first_meals_edible(board: &mut Board, start: Cell) {
    let mut shark = SharkState::new(start, SharkState::USUAL_SIZE);
    for cell in nearest_fish(board, start, &mut Bfs::default()) {
        let edible = u32::from(board.tile(cell).code()).min(shark.size - 1);
        board.set(cell, Tile::from_code(edible as u8));
        shark.eat();
    }
}
