//! Puzzles against a search over single moves.

use super::{search::NoPuzzle, *};
use crate::{
    level::Level,
    route::{optimum, tests::optimum_by_single_moves},
    rules::{Size, Tile},
    steps::finish,
    testing::level,
};

fn puzzle(difficulty: Difficulty, size: Size, seed: u64) -> Result<Level, NoPuzzle> {
    finish(find_puzzle(PuzzleSpec { difficulty, size, seed, has_prize: false }))
}

#[test]
fn every_puzzle_has_its_sacrifices_its_gap_and_no_idle_fish() {
    for (difficulty, sacrifices) in Difficulty::ALL.into_iter().zip(1..) {
        for (seed, size) in (0..).zip([USUAL_SIZE, USUAL_SIZE, Size::new(5, 5), Size::new(3, 12)]) {
            let level = puzzle(difficulty, size, seed).unwrap();
            let (automatic, best) = (level.answer(), optimum_by_single_moves(&level.sea()));
            assert!(level.meals().count() <= 12 && level.board.size() == size);
            assert!(best.sacrifices >= sacrifices && best.seconds * 100 <= automatic * 85);
            assert_eq!(
                level.expected_seconds.zip(level.expected_best),
                Some((automatic, best.seconds))
            );
            for (cell, _) in level.board.fish() {
                let mut without = level.clone();
                without.board.set(cell, Tile::Water);
                let times = (without.answer(), optimum(&without.sea()).unwrap().seconds);
                assert_ne!(times, (automatic, best.seconds));
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let rows = [".S.....", "...1.3.", ".......", ".13...1", ".....1.", ".2.62.2", "......4"];
    assert_eq!(puzzle(Difficulty::Hard, USUAL_SIZE, 1).unwrap().sea(), level(&rows).sea());
}

#[test]
fn a_size_that_cannot_hold_a_puzzle_is_refused() {
    for size in [Size::new(1, 1), Size::new(2, 2), Size::new(1, 4)] {
        assert_eq!(puzzle(Difficulty::Medium, size, 0), Err(NoPuzzle::TooSmall));
    }
    assert_eq!(puzzle(Difficulty::Easy, Size::new(7, 33), 0), Err(NoPuzzle::TooLarge));
}
