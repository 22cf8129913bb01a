//! The two searches are one rule.

use proptest::prelude::*;

use super::*;
use crate::{
    Level,
    level::generate::Dice,
    testing::{levels, seeded},
};

fn assert_searches_agree(level: &Level) {
    let mut sea = level.sea();
    let (mut plain, mut tiled) = (Bfs::default(), TiledBfs::new(&sea));
    loop {
        let leg = plain.nearest_meal(&sea);
        assert_eq!(tiled.nearest_meal(&sea), leg, "from {}", sea.shark().cell);
        let Some(leg) = leg else { break };
        assert_eq!(plain.path_to(leg.to).len(), leg.distance as usize);
        assert!(sea.swim(leg).unwrap().eaten.is_some());
    }
}

/// Corridors one cell wide: every room is joined to the one above it or on its left.
fn maze(size: Size, seed: u64) -> Level {
    let mut dice = Dice::new(seed);
    let mut board = Board::from_codes(size, vec![Tile::Rock.code(); size.area()]);
    for room in size.cells().filter(|cell| cell.row % 2 == 0 && cell.col % 2 == 0) {
        board.set(room, Tile::from_code(u8::from(room != Cell::default() && dice.below(12) == 0)));
        let doors: Vec<_> = size.neighbours(room).filter(|&door| door < room).collect();
        if let Some(&door) = doors.get(dice.below(doors.len())) {
            board.set(door, Tile::Water);
        }
    }
    Level::new("Maze", board, Cell::default())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_searches_agree_across_tile_edges(level in levels(1..=35, 1..=35)) {
        assert_searches_agree(&level);
    }

    #[test]
    fn the_searches_agree_on_boards_one_cell_wide(level in prop_oneof![levels(1..=1, 1..=150), levels(1..=150, 1..=1)]) {
        assert_searches_agree(&level);
    }

    #[test]
    fn the_searches_agree_in_mazes(rows in 1..50_usize, cols in 1..50_usize, seed: u64) {
        assert_searches_agree(&maze(Size::new(rows, cols), seed));
    }

    #[test]
    fn the_searches_agree_when_meals_are_far_apart(rows in 30..140_usize, cols in 30..140_usize, rock in 0..4_usize, seed: u64) {
        let (size, mut dice) = (Size::new(rows, cols), Dice::new(seed));
        let codes = size.cells().map(|_| if dice.below(10) < rock { Tile::Rock.code() } else { 0 }).collect();
        let mut level = Level::new("Far", Board::from_codes(size, codes), size.cell(dice.below(size.area())));
        for _ in 0..8 {
            level.board.set(size.cell(dice.below(size.area())), Tile::from_code(1));
        }
        level.board.set(level.shark.cell, Tile::Water);
        assert_searches_agree(&level);
    }
}
