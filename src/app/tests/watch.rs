//! Steering time.

use super::game::{Game, Home, named, paused, rows};
use crate::{
    app::rest::FramesToDraw,
    platform::background::Working,
    screens::SearchView,
    session::{Place, Screen},
    sim::{Fish, Hunt, Playback},
};

#[test]
fn keys_step_by_move_and_by_meal() {
    let mut game = Game::watching(paused(named("sample-3")));
    for (keys, second) in
        [("Right Right Right Right Left", 3), ("Down", 9), ("Up Up", 0), ("End", 14)]
    {
        game.press(keys);
        assert_eq!(game.seconds(), second, "{keys}");
    }
    game.assert_shows("The shark calls its mother after 14 seconds");
    game.click("Again");
    assert!(game.seconds() < 14 && !game.get::<Playback>().paused);
}

#[test]
fn a_meal_in_the_list_and_the_timeline_go_to_their_second() {
    let mut game = Game::watching(paused(named("sample-3")));
    game.click("(0, 3)");
    assert_eq!(game.seconds(), 3);
    let end_of_strip = game.place_of("14 s") - bevy::math::Vec2::X * 30.0;
    game.drag(bevy::prelude::MouseButton::Left, end_of_strip.with_x(200.0), end_of_strip);
    assert_eq!(game.seconds(), 14);
}

#[test]
fn the_search_gives_its_reason() {
    let mut game = Game::watching(paused(rows(&["..S.1", ".1..."])));
    game.wait_for("2 fish at distance 2; (0, 4) is topmost");
    game.press("v");
    assert!(!game.shows("is topmost"));
}

#[test]
fn space_pauses_the_search_where_it_is() {
    let mut game = Game::watching(rows(&["S..................1"]));
    game.press("r Space");
    let rings = game.get::<SearchView>().rings;
    game.frames(60);
    assert_eq!(game.get::<SearchView>().rings, rings);
    game.assert_shows("Searching…");
    game.press("Space");
    game.wait_for("19 seconds in all");
}

#[test]
fn the_search_that_found_nothing_is_shown_when_food_is_walled_off() {
    let mut game = Game::watching(rows(&["1S61"]));
    game.wait_for("cannot be reached");
    assert!(
        game.get::<SearchView>().rings.is_some() && game.get::<SearchView>().dead_end.is_some()
    );
}

#[test]
fn a_mistake_stops_the_hunt_where_it_shows_each_time() {
    for (mistake, second, difference) in [
        (
            "direction-order",
            10,
            "At 10 s the right shark goes for (0, 4) in 2 seconds, but the mistaken one goes for (1, 1) in 2 seconds.",
        ),
        (
            "starts-at-1",
            0,
            "At 0 s the right shark (size 2) goes for (3, 1) in 2 seconds, but the mistaken one (size 1) stops and prints 0.",
        ),
    ] {
        let mut level = named("sample-4");
        level.mistake = mistake.parse().ok();
        let mut game = Game::watching(level);
        game.press("+ + +");
        for _ in 0..2 {
            game.wait_until(|game| game.get::<Playback>().paused);
            game.frames(2);
            assert_eq!(game.seconds(), second);
            game.assert_shows(difference);
            game.press("Space");
            game.wait_for("60 seconds in all");
            game.press("r");
        }
    }
}

#[test]
fn a_saved_file_reloads_and_a_broken_save_keeps_the_board() {
    let home = Home::new();
    let source = home.write("a.ron", r#"(rows: ["S1"])"#);
    let mut game = Game::start(Place::of(Screen::Watch, source), &home);
    home.write("a.ron", r#"(name: "Longer", rows: ["S..1"])"#);
    game.wait_for("3 seconds in all");
    home.write("a.ron", r#"(rows: ["S..7", "x..."])"#);
    game.wait_for("there is no fish of size 7");
    game.assert_shows("Fix: fish have sizes 1 to 6; “9” is the shark");
    assert_eq!(game.get::<Hunt>().cols(), 4);
    home.write("a.ron", r#"(name: "Longer", rows: ["S..1"])"#);
    game.wait_until(|game| !game.shows("Fix:"));
}

#[test]
fn a_large_level_loads_over_several_frames_while_the_hunt_goes_on() {
    let home = Home::new();
    let ocean = format!("9{}", vec!["1".repeat(1000); 1000].join("\n").split_off(1));
    home.write("b.txt", &ocean);
    let mut game =
        Game::start(Place::of(Screen::Watch, home.write("a.ron", r#"(rows: ["S1"])"#)), &home);
    let fish = |game: &mut Game| {
        let world = game.app.world_mut();
        world.query::<&Fish>().iter(world).count()
    };
    game.send_chords("]");
    game.wait_for("Loading the fish");
    game.press("Space Down Down Up");
    game.wait_until(|game| !game.shows("Loading"));
    assert_eq!(fish(&mut game), game.get::<Hunt>().sea().board().fish_count());
    game.press("[");
    game.wait_until(|game| fish(game) <= 1);
}

#[test]
fn the_ends_of_the_playlist_say_so_and_tab_switches_screens() {
    let mut game = Game::watching(named("breakfast"));
    game.press("[");
    game.assert_shows("There is no level before this one.");
    game.press("Tab");
    assert_eq!(game.screen(), Screen::Play);
    game.click("Watch");
    assert_eq!(game.screen(), Screen::Watch);
}

#[test]
fn every_screen_comes_to_rest_and_a_hunt_does_not() {
    let is_at_rest = |game: &mut Game| game.get::<FramesToDraw>().0 == 0;
    let mut game = Game::watching(named("sample-4"));
    for _ in 0..60 {
        game.frames(1);
        assert!(!is_at_rest(&mut game));
    }
    for keys in ["Space", "s", "Esc p", "Esc Enter", "Up", "?", "Esc e", "Tab", "Esc Esc", "y"] {
        game.press(keys);
        game.wait_until(|game| !game.get::<Working>().0 && is_at_rest(game));
    }
}
