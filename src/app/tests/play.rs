//! Steering by hand, and what it earns.

use bevy::{input::ButtonState, prelude::*};

use super::game::{Game, Home, named, paused, rows};
use crate::{
    rules::Cell,
    session::{Place, Screen},
    sim::{Hunt, Shark},
    view::{Ghost, Marks},
};

/// The automatic shark goes left first and takes 11 seconds; going right first takes 10.
const BEATABLE: &[&str] = &["1.1.S..1"];

fn stars_in(home: &Home) -> Vec<u8> {
    home.progress().records.values().map(|record| record.stars).collect()
}

#[test]
fn restarting_can_be_undone() {
    let mut game = Game::playing(rows(&["S..1"]));
    game.press("Right Right r");
    game.assert_shows("0 seconds");
    game.press("z");
    game.assert_shows("2 seconds");
    game.click("Undo");
    game.assert_shows("1 second ");
}

#[test]
fn a_blocked_move_says_why_and_costs_nothing() {
    let mut game = Game::playing(rows(&["#S3", ".1."]));
    for (key, why) in [
        ("Up", "That is the edge of the sea."),
        ("a", "Rock is in the way."),
        ("d", "A fish of size 3 blocks a shark of size 2."),
    ] {
        game.press(key);
        game.assert_shows(why);
    }
    assert_eq!((game.seconds(), game.get::<Marks>().blocked), (0, Some(Cell::new(0, 2))));
}

#[test]
fn the_best_time_earns_three_stars_and_a_record() {
    let mut game = Game::playing(rows(BEATABLE));
    game.assert_shows("Automatic 11 s Best possible 10 s");
    game.click_cell(0, 7);
    game.wait_for("3 seconds");
    game.click_cell(0, 0);
    game.wait_for("Nobody could be faster!");
    game.assert_shows("Your record: 10 s");
    assert_eq!(stars_in(&game.quit()), [3]);
}

#[test]
fn an_unfinished_attempt_is_there_next_time() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("Right Right");
    let mut game = Game::start(Place { screen: Screen::Play, ..rows(BEATABLE) }, &game.quit());
    game.assert_shows("This is where you left off.");
    assert_eq!(game.seconds(), 2);
}

#[test]
fn a_replay_of_the_best_route_earns_nothing_and_gives_the_attempt_back() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("Left b");
    game.wait_for("10 seconds in all");
    game.press("z");
    assert_eq!(game.seconds(), 1);
    assert!(stars_in(&game.quit()).is_empty());
}

#[test]
fn a_run_that_the_automatic_shark_began_earns_nothing() {
    for before_the_last_move in [
        "z Shift+z",
        "r z",
        "z z z z z z z z z z Shift+z Left Left Left Right Right Right Right Right Right",
    ] {
        let mut game = Game::watching(paused(rows(BEATABLE)));
        game.press("End Left t");
        game.press(before_the_last_move);
        game.press("Right");
        game.wait_for("it earns no stars");
        let progress = game.quit().progress();
        assert!(progress.records.is_empty() && progress.attempts.is_empty());
    }
}

#[test]
fn a_run_from_the_start_counts_even_after_taking_over() {
    let mut game = Game::watching(paused(rows(&["S.1"])));
    game.press("Right t z Right Right");
    game.wait_for("Nobody could be faster!");
    assert_eq!(stars_in(&game.quit()), [3]);
}

#[test]
fn a_hint_names_the_next_fish_until_the_shark_moves() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("h");
    game.wait_for("Go for the fish at (0, 7). The best finish from here is 10 seconds.");
    assert_eq!(game.get::<Marks>().hint.len(), 3);
    game.press("Left");
    assert!(game.get::<Marks>().hint.is_empty());
}

#[test]
fn the_ghost_keeps_the_automatic_sharks_pace() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("g Right Right");
    game.wait_for_analysis();
    assert_eq!(game.get::<Ghost>().0.unwrap().now.cell, Cell::new(0, 2));
}

#[test]
fn the_shark_entity_has_a_name_a_sprite_and_a_transform_that_glides() {
    let mut game = Game::playing(rows(&["S..1"]));
    game.send_chords("Right");
    let mut places = Vec::new();
    for _ in 0..12 {
        game.frames(1);
        let world = game.app.world_mut();
        let mut shark = world.query_filtered::<(&Name, &Transform), (With<Shark>, With<Sprite>)>();
        let (name, transform) = shark.single(world).unwrap();
        assert_eq!(name.as_str(), "Shark");
        places.push(transform.translation.x);
    }
    assert!(places[0] > 0.5 && places[0] < 1.5 && places[11] == 1.5, "{places:?}");
}

#[test]
fn a_click_aimed_at_a_board_that_is_gone_is_ignored() {
    for frames_between in 0..2 {
        let mut game = Game::playing(named("sample-4"));
        let corner = game.place_of_cell(5, 5);
        game.send_move(corner);
        game.send_button(MouseButton::Left, ButtonState::Pressed);
        game.send_chords("[");
        game.frames(frames_between);
        game.send_button(MouseButton::Left, ButtonState::Released);
        if frames_between == 0 {
            game.send_click(corner);
        }
        game.frames(20);
        assert_eq!(game.title(), "Sample 3, playing, 0 s – Baby Shark");
    }
}

#[test]
fn a_reload_that_shrinks_the_board_during_a_click_moves_nothing() {
    let home = Home::new();
    let source = home.write("a.ron", r#"(rows: ["S....", "....1"])"#);
    let mut game = Game::start(Place::of(Screen::Play, source), &home);
    game.send_move(game.place_of_cell(1, 2));
    game.send_button(MouseButton::Left, ButtonState::Pressed);
    game.frames(1);
    home.write("a.ron", r#"(rows: ["S.1"])"#);
    game.wait_until(|game| game.get::<Hunt>().rows() == 1);
    game.send_button(MouseButton::Left, ButtonState::Released);
    game.frames(20);
    assert_eq!(game.seconds(), 0);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut one = Game::playing(rows(BEATABLE));
    let mut other = Game::start(Place { screen: Screen::Watch, ..rows(BEATABLE) }, &one.home);
    one.press("g");
    one.quit();
    other.press("+");
    let settings = other.quit().progress().settings;
    assert_eq!((settings.ghost, settings.speed), (true, 8));
}

#[test]
fn a_record_that_failed_to_save_is_tried_again_on_quitting() {
    let home = Home::new();
    home.write("data", "a file in the data folder's place");
    let mut game = Game::start(Place { screen: Screen::Play, ..rows(&["S1"]) }, &home);
    game.press("Right");
    game.wait_for("Progress cannot be saved");
    std::fs::remove_file(home.path("data")).unwrap();
    assert_eq!(stars_in(&game.quit()), [3]);
}
