//! Boards and settings shared by the unit tests.

use std::ops::RangeInclusive;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{
    level::Level,
    rules::{Board, Direction, Size, Tile},
};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(16236),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn level(rows: &[&str]) -> Level {
    Level::parse(&format!("Level(rows: {rows:?})")).unwrap()
}

pub fn directions(letters: &str) -> Vec<Direction> {
    letters.chars().map(|letter| Direction::from_letter(letter).unwrap()).collect()
}

/// Levels from empty to packed, with and without rock.
pub fn levels(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Strategy<Value = Level> {
    let water = prop::sample::select(&[1_u32, 8, 20, 60, 600][..]);
    (rows, cols, water, 0..4_u32).prop_flat_map(|(rows, cols, water, rock)| {
        let size = Size::new(rows, cols);
        let code = prop_oneof![water => Just(0_u8), 5 => 1..=2_u8, 5 => 1..=6_u8, rock * (water + 10) / 6 => Just(7)];
        (prop::collection::vec(code, size.area()), 0..size.area(), prop_oneof![Just(2), 1..9_u32]).prop_map(move |(codes, start, shark_size)| {
            let mut level = Level::new("Test", Board::from_codes(size, codes), size.cell(start));
            level.board.set(level.shark.cell, Tile::Water);
            level.shark.size = shark_size;
            level
        })
    })
}
