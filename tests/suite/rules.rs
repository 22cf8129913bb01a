//! A test for each rule, through the real systems.

use baby_shark::{Ended, Ending, Level};
use bevy::prelude::Messages;

use crate::support::{Sea, level};

#[test]
fn the_shark_swims_a_cell_a_second_and_eating_takes_no_time() {
    let mut sea = Sea::new(level(&["S.1.1"], 2));
    for (second, row) in (1..).zip([".S1.1", "..S.1", "...S1", "....S"]) {
        sea.0.update();
        assert_eq!((sea.seconds(), sea.top_row(5).as_str()), (second, row));
    }
    assert_eq!(sea.hunt().ending(), Some(Ending::AllEaten));
}

#[test]
fn the_shark_does_not_swim_diagonally() {
    assert_eq!(Sea::hunted(&["S.", ".1"]).seconds(), 2);
}

#[test]
fn an_equal_fish_can_be_passed_but_not_eaten() {
    let mut sea = Sea::hunted(&["S21"]);
    assert_eq!((sea.seconds(), sea.top_row(3).as_str()), (2, ".2S"));
    assert_eq!(sea.hunt().ending(), Some(Ending::TooBig));
}

#[test]
fn a_bigger_fish_is_swum_around() {
    assert_eq!(Sea::hunted(&["S31", "..."]).seconds(), 4);
}

#[test]
fn rock_blocks_a_shark_of_any_size() {
    assert_eq!(Sea::new(level(&["S#1", "..."], 50)).run_to_end().seconds(), 4);
}

#[test]
fn the_starting_cell_is_plain_water() {
    assert_eq!(Sea::hunted(&["1S.1"]).seconds(), 1 + 3);
}

#[test]
fn nearest_means_by_path_not_by_straight_line() {
    assert_eq!(Sea::hunted(&["1#S..1", "......"]).first_meal(), (0, 5));
}

#[test]
fn a_tie_goes_to_the_topmost_before_the_leftmost() {
    assert_eq!(Sea::hunted(&["..S.1", ".1..."]).first_meal(), (0, 4));
}

#[test]
fn a_tie_within_a_row_goes_to_the_leftmost() {
    // The right-hand fish is the one that an up-first search meets first.
    assert_eq!(Sea::hunted(&["1#..1", "..S##"]).first_meal(), (0, 0));
}

#[test]
fn the_shark_grows_after_as_many_fish_as_its_size_and_the_count_restarts() {
    let mut sea = Sea::new(level(&["S111111"], 2));
    for expected in [(2, 1), (3, 0), (3, 1), (3, 2), (4, 0), (4, 1)] {
        sea.0.update();
        assert_eq!((sea.shark().size, sea.shark().eaten), expected);
    }
}

#[test]
fn growing_opens_the_way() {
    assert_eq!(Sea::hunted(&["11S31"]).seconds(), 2 + 4);
}

#[test]
fn growth_goes_on_past_size_nine() {
    let mut rows = vec!["1111111111"; 10];
    rows[0] = "S111111111";
    let mut sea = Sea::hunted(&rows);
    // 2 + 3 + … + 13 is 90 fish, which leaves 9.
    assert_eq!((sea.seconds(), sea.shark().size, sea.shark().eaten), (99, 14, 9));
}

#[test]
fn an_edible_fish_that_is_walled_off_ends_the_hunt() {
    let sea = Sea::hunted(&["1S61"]);
    assert_eq!((sea.seconds(), sea.hunt().ending()), (1, Some(Ending::Unreachable)));
}

#[test]
fn a_level_may_set_the_starting_size() {
    assert_eq!(
        [1, 6, 7].map(|size| Sea::new(level(&["S56"], size)).run_to_end().seconds()),
        [0, 1, 2]
    );
}

#[test]
fn the_prize_ends_the_hunt_with_food_left_and_is_no_nearer_for_being_one() {
    let level = Level::parse(r#"(rows: ["1S.11"], prize: (0, 3))"#).unwrap();
    assert_eq!(level.meals().last().map(|meal| meal.time), Some(4));
    let mut sea = Sea::new(level).run_to_end();
    assert_eq!((sea.seconds(), sea.top_row(5).as_str()), (4, "...S1"));
    let mut ended = sea.0.world_mut().resource_mut::<Messages<Ended>>();
    assert_eq!(ended.drain().map(|ended| ended.ending).collect::<Vec<_>>(), [Ending::Prize]);
}
