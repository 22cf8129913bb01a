//! Learning from a run, and from the search.

use super::game::{Game, named, paused, rows};
use crate::{
    session::Screen,
    view::{Ghost, Marks},
};

/// The automatic shark goes left first and takes 11 seconds; going right first takes 10.
const BEATABLE: &[&str] = &["1.1.S..1"];

#[test]
fn the_result_says_where_the_best_time_was_lost_and_rewinds_to_there() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("d d d a a a a a d a a a");
    game.wait_for("After your 3rd meal the best finish was 12, not 10.");
    game.assert_shows("You 12 s Best possible 10 s");
    game.press("u");
    assert_eq!(game.seconds(), 8);
    game.press("a a");
    game.wait_for("Nobody could be faster!");
    assert!(!game.shows("Rewind"));
}

#[test]
fn undo_and_redo_take_a_click_whole_and_a_key_alone() {
    let mut game = Game::playing(rows(BEATABLE));
    game.click_cell(0, 7);
    game.wait_for("3 seconds");
    for (keys, seconds) in [("a z", 3), ("z", 0), ("Shift+z", 3), ("Shift+z", 4), ("z z d d z", 1)]
    {
        game.press(keys);
        assert_eq!(game.seconds(), seconds, "{keys}");
    }
}

#[test]
fn the_best_route_can_be_paused_and_stepped_beside_a_labelled_ghost() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("g b");
    for (keys, seconds) in [("Home Down", 3), ("Down Left", 7), ("End", 10), ("Up", 8)] {
        game.press(keys);
        assert_eq!(game.seconds(), seconds, "{keys}");
    }
    game.wait_for("Automatic shark: 8 s of 11");
    game.click("More");
    game.click("Watch");
    game.wait_for("11 seconds in all");
    assert!(game.get::<Ghost>().0.is_none());
}

#[test]
fn a_search_is_stepped_by_cell_and_by_ring_and_its_tie_is_compared() {
    let mut game = Game::watching(paused(rows(&["#.S.1", ".13.."])));
    game.press("s");
    game.assert_shows("queue (1): (0,2)");
    game.press("Right");
    game.assert_shows("up off the board left queued right queued down blocked");
    game.press("Right");
    game.assert_shows("left blocked right seen down food found: (1,1) queue (2): (0,3) (1,1)");
    game.assert_shows("finish the ring");
    game.press("Down Down");
    game.assert_shows("(0, 4) beats (1, 1): it is higher up.");
    game.press("Right Right");
    game.assert_shows("The search starts at (0, 4)");
    game.press("Left Up Up Up");
    game.assert_shows("Take (0, 2).");
    game.press("Esc");
    assert_eq!((game.screen(), game.seconds()), (Screen::Watch, 0));
}

#[test]
fn a_levels_own_hint_comes_before_the_next_fish() {
    let mut game = Game::playing(named("way-back"));
    assert!(!game.shows("leave the other"));
    game.press("h");
    game.assert_shows("leave the other for the way back.");
    game.press("h");
    game.wait_for("Go for the fish at");
}

#[test]
fn the_pointers_path_goes_when_a_key_is_pressed() {
    let mut game = Game::playing(rows(BEATABLE));
    game.send_move(game.place_of_cell(0, 7));
    game.frames(3);
    assert_eq!(game.get::<Marks>().preview.len(), 3);
    game.press("Left");
    assert!(game.get::<Marks>().preview.is_empty());
}

#[test]
fn fish_that_can_never_be_eaten_are_not_counted_as_left_to_eat() {
    Game::playing(rows(&["6S1#1"])).assert_shows("1 of 3 left to eat");
}

#[test]
fn a_programs_own_meals_are_watched_up_to_where_they_part_even_against_the_rules() {
    let meals = Some("0:2@1,0:5@4,prints:4".parse().unwrap());
    let mut game = Game::watching(crate::session::Place { meals, ..rows(&["1.1S.4"]) });
    game.wait_for("Meal 2: your shark ate (0, 5)");
    game.frames(60);
    assert_eq!(game.seconds(), 1);
}
