//! Best routes against a search over single moves.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use super::{table::Table, *};
use crate::{
    Level,
    level::{Source, built_in, generate::Dice},
    testing::{levels, seeded},
};

/// Long enough that no proof depends on the machine's speed.
const NO_HURRY: Duration = Duration::from_secs(600);

/// Finds a route and checks that typing its moves finishes the level in its time.
fn checked_route(sea: &Sea, limit: Duration) -> Route {
    let route = best_route(sea, limit, &AtomicBool::new(false));
    let mut sea = sea.clone();
    for &direction in &route.moves {
        assert!(Bfs::default().nearest_meal(&sea).is_some(), "the route goes on after the end");
        sea.swim(sea.leg(direction).unwrap()).unwrap();
    }
    assert_eq!(Bfs::default().nearest_meal(&sea), None);
    assert_eq!(sea.seconds(), route.seconds);
    route
}

fn fastest_by_single_moves(start: &Sea) -> u64 {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([start.clone()]);
    loop {
        let sea = queue.pop_front().unwrap();
        if Bfs::default().nearest_meal(&sea).is_none() {
            return sea.seconds();
        }
        for direction in Direction::ALL {
            let mut next = sea.clone();
            if next.leg(direction).and_then(|leg| next.swim(leg)).is_ok()
                && seen.insert((next.shark().cell, next.board().codes().to_vec()))
            {
                queue.push_back(next);
            }
        }
    }
}

#[test]
fn the_samples_best_times_are_proved() {
    for (number, seconds) in (1..).zip([0, 3, 14, 42, 46, 35]) {
        let route =
            checked_route(&Level::built_in(&format!("sample-{number}")).unwrap().sea(), NO_HURRY);
        assert_eq!((route.seconds, route.proved), (seconds, true), "sample {number}");
    }
}

#[test]
fn the_campaign_is_proved_and_mostly_beatable() {
    let campaign = built_in::chapters()
        .filter(|chapter| !["Samples", "Showcase"].contains(&chapter.title.as_str()));
    let (mut levels, mut beatable) = (0, 0);
    for entry in campaign.flat_map(|chapter| chapter.levels) {
        let level = Source::BuiltIn(entry).load().unwrap();
        let route = checked_route(&level.sea(), NO_HURRY);
        assert!(route.proved, "{}", level.name);
        levels += 1;
        beatable += usize::from(route.seconds < level.answer());
    }
    assert!(levels >= 30 && beatable >= 20, "{beatable} of {levels}");
}

#[test]
fn a_level_too_large_to_prove_gets_a_legal_route_that_is_no_slower() {
    for name in ["coral-reef", "great-migration"] {
        let level = Level::built_in(name).unwrap();
        for limit in [Duration::ZERO, Duration::from_millis(500)] {
            let route = checked_route(&level.sea(), limit);
            assert!(!route.proved && route.seconds <= level.answer());
        }
    }
}

#[test]
fn annealing_improves_on_the_greedy_route() {
    let level = Level::built_in("coral-reef").unwrap();
    let deadline =
        Deadline { started: Instant::now(), limit: NO_HURRY, cancelled: &AtomicBool::new(false) };
    let table = Table::measure(
        &level.board,
        level.shark,
        level.meals().map(|meal| meal.cell),
        &mut Bfs::default(),
        deadline,
    )
    .unwrap();
    let tour = anneal::anneal(&table, false, 1, &mut Dice::new(0), deadline);
    assert!(
        swim_order(level.sea(), tour[1..].iter().map(|&stop| table.cell(stop))).seconds
            < level.answer()
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_best_route_is_the_fastest_from_any_position(level in levels(2..=4, 3..=6), opening in prop::collection::vec(0..4_usize, 0..6)) {
        prop_assume!(level.meals().count() <= 10);
        let mut sea = level.sea();
        for way in opening {
            _ = sea.leg(Direction::ALL[way]).and_then(|leg| sea.swim(leg));
        }
        let route = checked_route(&sea, NO_HURRY);
        prop_assert_eq!((route.seconds, route.proved), (fastest_by_single_moves(&sea), true));

        // Annealing nearly always finds the best tour by itself, so the proof is tried alone too.
        let deadline = Deadline { started: Instant::now(), limit: NO_HURRY, cancelled: &AtomicBool::new(false) };
        let meals = Meals::new(sea.clone()).map(|meal| meal.cell);
        let table = Table::measure(sea.board(), sea.shark(), meals, &mut Bfs::default(), deadline).unwrap();
        let mut tour: Vec<_> = (0..=table.meals()).collect();
        prop_assert!(exact::prove(&table, &mut tour, deadline));
        prop_assert_eq!(sea.seconds() + table.cost(&tour, 0) as u64, route.seconds);
    }
}
