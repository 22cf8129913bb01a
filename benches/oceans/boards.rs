//! Seeded boards, as level files, on which the shark eats everything that it can reach.

use std::process::Command;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

pub const GAME: &str = env!("CARGO_BIN_EXE_baby-shark");

pub fn generated(side: usize, fish: &str, rocks: &str, seed: u64) -> String {
    let arguments = [
        "generate",
        "--size",
        &side.to_string(),
        "--fish",
        fish,
        "--rocks",
        rocks,
        "--seed",
        &seed.to_string(),
    ];
    String::from_utf8(Command::new(GAME).args(arguments).output().unwrap().stdout).unwrap()
}

/// A maze of long passages one cell wide, dug depth first, with fish in a share of its rooms.
pub fn maze(side: usize, fish: f64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut grid = vec![vec!['#'; side]; side];
    grid[0][0] = 'S';
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = trail.last() {
        let mut rooms = vec![
            (row.wrapping_sub(2), col),
            (row + 2, col),
            (row, col.wrapping_sub(2)),
            (row, col + 2),
        ];
        rooms.retain(|&(row, col)| row < side && col < side && grid[row][col] == '#');
        if rooms.is_empty() {
            trail.pop();
            continue;
        }
        let next = rooms[random.random_range(0..rooms.len())];
        grid[(row + next.0) / 2][(col + next.1) / 2] = '.';
        grid[next.0][next.1] = if random.random_bool(fish) { '1' } else { '.' };
        trail.push(next);
    }
    level(&grid)
}

/// One passage that winds across the whole board, with a fish in each row.
pub fn corridor(side: usize) -> String {
    let cell = |row: usize, col: usize| match (row % 4, col) {
        _ if (row, col) == (0, 0) => 'S',
        (0 | 2, _) if col == side / 2 => '1',
        (0 | 2, _) | (3, 0) => '.',
        (1, _) if col == side - 1 => '.',
        _ => '#',
    };
    level(&(0..side).map(|row| (0..side).map(|col| cell(row, col)).collect()).collect::<Vec<_>>())
}

fn level(grid: &[Vec<char>]) -> String {
    let row = |row: &Vec<char>| {
        format!("\"{}\",\n", row.iter().flat_map(|&cell| [' ', cell]).skip(1).collect::<String>())
    };
    format!("Level(rows: [\n{}])\n", grid.iter().map(row).collect::<String>())
}
