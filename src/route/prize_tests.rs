//! Prizes, and the author's report, against a search over single moves.

use std::{collections::BTreeSet, time::Duration};

use proptest::prelude::*;

use super::{
    tests::{
        Fewest, NO_HURRY, checked_route, fastest_by_single_moves, optimum_by_single_moves, step,
    },
    *,
};
use crate::{
    level::{Level, built_in},
    rules::{Bfs, Cell, Direction, Sea, Tile},
    steps::finish,
    testing::{level, levels, seeded},
};

/// The meals of every fastest route.
fn orders_by_single_moves(start: &Sea) -> BTreeSet<Vec<Cell>> {
    let (mut now, mut seen) = (vec![(start.clone(), Vec::new())], BTreeSet::new());
    loop {
        let ended = now.iter().filter(|(sea, _)| Bfs::default().nearest_meal(sea).is_none());
        let orders: BTreeSet<_> = ended.map(|(_, order)| order.clone()).collect();
        if !orders.is_empty() {
            return orders;
        }
        for (sea, order) in std::mem::take(&mut now) {
            for direction in Direction::ALL {
                let (mut sea, mut order) = (sea.clone(), order.clone());
                let Ok(made) = step(&mut sea, direction) else { continue };
                order.extend(made.eaten.map(|_| made.leg.to));
                if seen.insert((sea.shark().cell, order.clone())) {
                    now.push((sea, order));
                }
            }
        }
    }
}

fn report_of(sea: &Sea) -> AuthorsReport {
    finish(authors_report(sea, &checked_route(sea, NO_HURRY), NO_HURRY, || Duration::ZERO)).unwrap()
}

/// Mostly on a fish that the automatic shark eats late, and sometimes on one that nobody can eat.
fn with_prize(mut level: Level, choice: usize) -> Level {
    let meals: Vec<_> = level.meals().map(|meal| meal.cell).collect();
    let late = meals.iter().rev().nth(choice).copied();
    level.prize = late.or(level.board.fish().nth(choice).map(|(cell, _)| cell));
    level
}

#[test]
fn twelve_prize_puzzles_have_one_best_order_that_leaves_an_edible_fish() {
    let all = built_in::campaign().map(|entry| entry.load().unwrap());
    let puzzles: Vec<_> = all.filter(|level| level.prize.is_some()).collect();
    assert_eq!(puzzles.len(), 12);
    for level in puzzles {
        let orders = orders_by_single_moves(&level.sea());
        let trail = Trail::of(level.sea(), &report_of(&level.sea()).moves);
        let end = trail.sea_at(trail.seconds());
        let leaves_food = end.board().fish().any(|(_, fish)| end.shark().can_eat(Tile::Fish(fish)));
        let is_small = level.board.size().longest_side() <= 9;
        assert!(
            orders.len() == 1 && leaves_food && is_small && end.has_eaten_prize(),
            "{}",
            level.name
        );
    }
}

#[test]
fn a_prize_among_hundreds_of_fish_gets_a_legal_route_within_its_bounds() {
    let reef = Level::built_in("coral-reef").unwrap();
    let prize = reef.meals().last().map(|meal| meal.cell);
    let level = Level { prize, ..reef };
    for limit in [Duration::ZERO, Duration::from_millis(300)] {
        let route = checked_route(&level.sea(), limit);
        assert!(route.at_least <= route.seconds && route.seconds <= level.answer());
    }
}

#[test]
fn a_prize_among_many_fish_has_its_report() {
    let level =
        Level { prize: Some(Cell::new(1, 5)), ..level(&["111111", "1S...2", "111111", "111111"]) };
    let (best, orders) = (report_of(&level.sea()).best, orders_by_single_moves(&level.sea()));
    assert_eq!((best.seconds, best.orders as usize), (6, orders.len()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_best_route_to_a_prize_is_the_fastest_from_any_position(
        level in levels(2..=4, 3..=6), choice in 0..4_usize, opening in prop::collection::vec(0..4_usize, 0..4),
    ) {
        prop_assume!(level.meals().count() <= 11);
        let mut sea = with_prize(level, choice).sea();
        for way in opening {
            _ = step(&mut sea, Direction::ALL[way]);
        }
        let route = checked_route(&sea, NO_HURRY);
        prop_assert_eq!((route.seconds, route.proved), (fastest_by_single_moves(&sea), true));
    }

    #[test]
    fn the_report_is_what_single_moves_show(level in levels(2..=4, 3..=5), choice in 0..6_usize) {
        prop_assume!(level.meals().count() <= 6);
        let level = if choice < 3 { with_prize(level, choice) } else { level };
        let (sea, times) = (level.sea(), |level: &Level| (level.answer(), fastest_by_single_moves(&level.sea())));
        let (AuthorsReport { best, moves, idle_fish }, orders) = (report_of(&sea), orders_by_single_moves(&sea));
        prop_assert_eq!(Fewest { seconds: best.seconds, sacrifices: best.sacrifices }, optimum_by_single_moves(&sea));
        prop_assert!(orders.contains(&best.order) && best.orders as usize == orders.len().min(100));
        let swum = Trail::of(sea, &moves);
        prop_assert!(swum.seconds() == best.seconds && swum.meals.iter().map(|meal| meal.cell).eq(best.order));
        let is_idle = |&cell: &Cell| {
            let mut without = level.clone();
            without.board.set(cell, Tile::Water);
            Some(cell) != level.prize && times(&without) == times(&level)
        };
        prop_assert_eq!(idle_fish, Some(level.board.fish().map(|(cell, _)| cell).filter(is_idle).collect()));
    }
}
