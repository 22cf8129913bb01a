//! Best routes against a search over single moves.

use std::{
    collections::{HashSet, VecDeque},
    time::{Duration, Instant},
};

use proptest::prelude::*;

use super::{
    deadline::Deadline,
    distances::Distances,
    proof::{
        exact,
        lower_bound::{by_neighbours, lower_bound},
        table::Table,
    },
    shorten::{improve::Improver, tour::Tour},
    slip::{Slip, find_slip},
    way::{Wayfinder, swim_order},
    *,
};
use crate::{
    level::{Level, built_in},
    rules::{Bfs, Blocked, Cell, Direction, Leg, Meals, Move, Sea},
    steps::finish,
    testing::{levels, seeded},
};

/// Long enough that no proof depends on the machine's speed.
pub(super) const NO_HURRY: Duration = Duration::from_secs(600);

pub(super) fn step(sea: &mut Sea, direction: Direction) -> Result<Move, Blocked> {
    sea.swim(Leg::step(sea.shark().cell.towards(direction)))
}

fn indices(sea: &Sea, cells: impl IntoIterator<Item = Cell>) -> Vec<u32> {
    cells.into_iter().map(|cell| sea.board().size().index(cell) as u32).collect()
}

/// The time of the greedy order after so many kicks, which is checked against what they claim to save.
fn improved(sea: &Sea, kicks: usize) -> u64 {
    let (meals, mut distances) = (Trail::automatic(sea.clone()), Distances::new(sea.board()));
    let cells: Vec<_> = meals.meals.iter().map(|meal| meal.cell).collect();
    let mut improver = Improver::new(Tour::new(&mut distances, sea.shark(), &cells, None));
    finish(improver.descend(Deadline::NEVER));
    finish(improver.kick_about(kicks, u64::MAX, Deadline::NEVER));
    let moves = finish(swim_order(sea.clone(), &indices(sea, improver.best.clone())));
    let swum = Trail::of(sea.clone(), &moves);
    assert!(
        swum.meals.len() == cells.len()
            && swum.seconds() <= meals.seconds() - improver.seconds_saved()
    );
    swum.seconds()
}

fn table_of(sea: &Sea) -> Table {
    let meals: Vec<_> = Meals::new(sea.clone()).map(|meal| meal.cell).collect();
    finish(Table::measure(sea.board(), sea.shark(), &meals, &mut Bfs::default(), Deadline::NEVER))
        .unwrap()
}

/// Finds a route and checks that typing its moves finishes the level in its time.
pub(super) fn checked_route(sea: &Sea, limit: Duration) -> Route {
    let started = Instant::now();
    let route = finish(best_route(sea.clone(), limit, || started.elapsed()));
    let mut sea = sea.clone();
    for &direction in &route.moves {
        assert!(Bfs::default().nearest_meal(&sea).is_some(), "the route goes on after the end");
        step(&mut sea, direction).unwrap();
    }
    assert_eq!(Bfs::default().nearest_meal(&sea), None);
    assert_eq!(sea.seconds(), route.seconds);
    route
}

pub(super) fn fastest_by_single_moves(start: &Sea) -> u64 {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([start.clone()]);
    loop {
        let sea = queue.pop_front().unwrap();
        if Bfs::default().nearest_meal(&sea).is_none() {
            return sea.seconds();
        }
        for direction in Direction::ALL {
            let mut next = sea.clone();
            if step(&mut next, direction).is_ok()
                && seen.insert((next.shark().cell, next.board().codes().to_vec()))
            {
                queue.push_back(next);
            }
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Fewest {
    pub seconds: u64,
    pub sacrifices: u32,
}

/// Tries every way of swimming, a second at a time, keeping the fewest sacrifices for each position.
pub(crate) fn optimum_by_single_moves(start: &Sea) -> Fewest {
    let nearest = |sea: &Sea| Bfs::default().nearest_meal(sea).map(|meal| meal.distance);
    // Each with the moves that are left before its next meal would be a sacrifice.
    let mut now = vec![(start.clone(), nearest(start), 0)];
    let mut seen = HashSet::new();
    loop {
        now.sort_by_key(|&(.., sacrifices)| sacrifices);
        if let Some((sea, _, sacrifices)) = now.iter().find(|(_, slack, _)| slack.is_none()) {
            return Fewest { seconds: sea.seconds(), sacrifices: *sacrifices };
        }
        let mut next = Vec::new();
        for (sea, slack, sacrifices) in now {
            for direction in Direction::ALL {
                let mut sea = sea.clone();
                let Ok(made) = step(&mut sea, direction) else { continue };
                let (slack, sacrifices) = match made.eaten {
                    Some(_) => (nearest(&sea), sacrifices + u32::from(slack == Some(0))),
                    None => (slack.map(|slack| slack.saturating_sub(1)), sacrifices),
                };
                if seen.insert((sea.shark().cell, sea.board().codes().to_vec(), slack, sacrifices))
                {
                    next.push((sea, slack, sacrifices));
                }
            }
        }
        now = next;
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
    let (mut levels, mut beatable) = (0, 0);
    for entry in built_in::campaign() {
        let level = entry.load().unwrap();
        let route = checked_route(&level.sea(), NO_HURRY);
        assert!(route.proved && Some(route.seconds) == level.expected_best, "{}", level.name);
        levels += 1;
        beatable += usize::from(route.seconds < level.answer());
    }
    assert!(levels >= 30 && beatable >= 20, "{beatable} of {levels}");
}

#[test]
fn each_chapter_of_the_campaign_is_harder_than_the_last_and_ends_with_its_hardest() {
    let difficulty = |entry: &built_in::BuiltIn| {
        let best = optimum(&entry.load().unwrap().sea()).unwrap();
        best.order.len() + 3 * best.sacrifices as usize
    };
    let mut means = Vec::new();
    for chapter in built_in::chapters().filter(|chapter| chapter.in_campaign) {
        let levels: Vec<_> = chapter.levels.iter().map(difficulty).collect();
        assert_eq!(levels.last(), levels.iter().max(), "{}", chapter.pack.name);
        means.push(levels.iter().sum::<usize>() as f32 / levels.len() as f32);
    }
    assert!(means.is_sorted_by(|easier, harder| easier < harder), "{means:?}");
}

#[test]
fn twelve_prize_puzzles_have_one_best_order_that_leaves_a_meal() {
    let levels = built_in::campaign().map(|entry| entry.load().unwrap());
    let puzzles: Vec<_> = levels.enumerate().filter(|(_, level)| level.prize.is_some()).collect();
    assert!(puzzles.len() == 12 && puzzles[0].0 < 10);
    for (_, level) in puzzles {
        let (best, route) = (optimum(&level.sea()).unwrap(), checked_route(&level.sea(), NO_HURRY));
        let before_the_prize = Trail::of(level.sea(), &route.moves).sea_at(route.seconds - 1);
        let (board, shark) = (before_the_prize.board(), before_the_prize.shark());
        let edible = board.fish().filter(|&(cell, _)| shark.can_eat(board.tile(cell))).count();
        let is_small = level.board.size().longest_side() <= 9;
        assert!(is_small && best.orders == 1 && edible >= 2, "{}", level.name);
        assert!(best.seconds < level.answer(), "{}", level.name);
    }
}

#[test]
fn the_last_four_chapters_are_small_puzzles_that_need_two_sacrifices() {
    let chapters: Vec<_> = built_in::chapters().filter(|chapter| chapter.in_campaign).collect();
    let puzzles: Vec<_> =
        chapters[chapters.len() - 4..].iter().flat_map(|chapter| &chapter.levels).collect();
    for level in puzzles.into_iter().map(|entry| entry.load().unwrap()) {
        let is_small = level.meals().count() <= 16 && level.board.size().longest_side() <= 9;
        let sacrifices = optimum_by_single_moves(&level.sea()).sacrifices;
        assert!(is_small && sacrifices >= 2 && !level.hint.is_empty(), "{}", level.name);
    }
}

#[test]
fn a_level_too_large_to_prove_gets_a_legal_route_that_is_no_slower() {
    for name in ["coral-reef", "great-migration"] {
        let level = Level::built_in(name).unwrap();
        for limit in [Duration::ZERO, Duration::from_millis(500)] {
            let route = checked_route(&level.sea(), limit);
            assert!(
                !route.proved && route.at_least < route.seconds && route.seconds <= level.answer()
            );
        }
    }
}

#[test]
fn kicks_reach_the_route_that_lkh_finds() {
    let level = Level::parse(include_str!("../../benches/routes/100-fish.ron")).unwrap();
    assert_eq!(improved(&level.sea(), 20_000), 188);
}

#[test]
fn a_search_can_be_left_between_steps_and_taken_up_again() {
    let sea = Level::built_in("sample-4").unwrap().sea();
    let mut search = std::pin::pin!(best_route(sea, NO_HURRY, || Duration::ZERO));
    for _ in 0..10 {
        assert_eq!(crate::steps::step(search.as_mut()), None);
    }
    assert_eq!(finish(search).seconds, 42);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sacrifices_are_the_fewest_of_any_fastest_route(level in levels(2..=5, 3..=6)) {
        prop_assume!(level.meals().count() <= 8);
        let Optimum { seconds, sacrifices, .. } = optimum(&level.sea()).unwrap();
        prop_assert_eq!(Fewest { seconds, sacrifices }, optimum_by_single_moves(&level.sea()));
    }

    #[test]
    fn a_slip_is_the_first_move_after_which_the_best_time_is_gone(level in levels(2..=4, 3..=5)) {
        prop_assume!(level.meals().count() <= 7);
        let (run, best) = (Trail::automatic(level.sea()), fastest_by_single_moves(&level.sea()));
        let best_from = |second| fastest_by_single_moves(&run.sea_at(second));
        let expected = (0..run.seconds()).find(|&second| best_from(second + 1) > best).map(|second| {
            let index = run.meals.iter().position(|meal| meal.time > second).unwrap();
            Slip { second, meal: index + 1, best_after: best_from(run.meals[index].time) }
        });
        prop_assert_eq!(finish(find_slip(&run, best, NO_HURRY, || Duration::ZERO)), expected);
    }

    #[test]
    fn an_improved_order_can_be_swum_and_no_floor_is_above_it(level in levels(3..=12, 3..=12)) {
        prop_assume!(level.meals().count() > 0);
        let (sea, cells) = (level.sea(), || level.meals().map(|meal| meal.cell));
        let seconds = optimum(&sea).map_or(u64::MAX, |best| best.seconds).min(improved(&sea, 100));
        let mut distances = Distances::new(sea.board());
        let by_tree = finish(lower_bound(&mut distances, level.shark.cell, &indices(&sea, cells()), Deadline::NEVER));
        let by_neighbours = finish(by_neighbours(&mut distances, cells().collect::<Vec<_>>().into_iter(), Deadline::NEVER));
        prop_assert!(by_tree.max(by_neighbours) <= seconds, "{by_tree} {by_neighbours} {seconds}");
    }

    #[test]
    fn a_way_is_as_short_as_the_plain_search_finds(level in levels(1..=9, 1..=9)) {
        let (sea, mut wayfinder) = (level.sea(), Wayfinder::default());
        for goal in level.board.size().cells().filter(|&cell| cell != level.shark.cell) {
            let way = wayfinder.find(sea.board(), sea.shark(), goal).unwrap_or_default();
            prop_assert_eq!(way.len(), Bfs::default().find_path(&sea, goal).len());
            prop_assert!(level.shark.cell.path(way).last().is_none_or(|&end| end == goal));
        }
    }

    #[test]
    fn the_best_route_is_the_fastest_from_any_position(level in levels(2..=4, 3..=6), opening in prop::collection::vec(0..4_usize, 0..6)) {
        prop_assume!(level.meals().count() <= 10);
        let mut sea = level.sea();
        for way in opening {
            _ = step(&mut sea, Direction::ALL[way]);
        }
        let route = checked_route(&sea, NO_HURRY);
        prop_assert_eq!((route.seconds, route.proved), (fastest_by_single_moves(&sea), true));

        // Kicks nearly always find the best tour by themselves, so the proof is tried alone too.
        let table = table_of(&sea);
        let mut tour: Vec<_> = (0..=table.meals()).collect();
        prop_assert!(finish(exact::prove(&table, &mut tour, Deadline::NEVER)));
        prop_assert_eq!(sea.seconds() + table.cost(&tour, 0) as u64, route.seconds);
    }
}
