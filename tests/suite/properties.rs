//! Random boards against the naive reference.

use std::time::Duration;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{
    reference,
    support::{Sea, level, plain},
};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(16236),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn boards() -> impl Strategy<Value = Vec<String>> {
    let mixes = ["1", "..1112233456", "......112#", "...1122334456##", "....................1123#"];
    (1..=12_usize, 1..=12_usize, prop::sample::select(mixes.to_vec())).prop_flat_map(
        |(rows, cols, mix)| {
            let cell = prop::sample::select(mix.chars().collect::<Vec<_>>());
            (prop::collection::vec(cell, rows * cols), 0..rows * cols).prop_map(
                move |(mut cells, shark)| {
                    cells[shark] = 'S';
                    cells.chunks(cols).map(String::from_iter).collect()
                },
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_systems_and_the_direct_solver_match_the_reference(rows in boards(), size in prop_oneof![Just(2), 1..9_u32], speed in prop::sample::select(&[100.0, 1e6][..])) {
        let (level, expected) = (level(&rows, size), reference::meals(&rows, size));
        prop_assert_eq!(&level.meals().map(plain).collect::<Vec<_>>(), &expected);
        let sea = Sea::paced(level, Duration::from_millis(100), speed).run_to_end();
        prop_assert_eq!(sea.seconds(), expected.last().map_or(0, |meal| meal.4));
        prop_assert_eq!(sea.meals(), expected);
    }
}
