//! Choosing a level.

use super::game::{Game, Home};
use crate::session::{OpenLevel, Place, Screen};

#[test]
fn one_click_plays_a_level_and_the_menu_remembers_it() {
    let mut game = Game::menu();
    game.click("Samples");
    game.click("Sample 3");
    assert_eq!(game.title(), "Sample 3, playing, 0 s – Baby Shark");
    game.press("] Esc w");
    assert_eq!((game.screen(), game.get::<OpenLevel>().level.name()), (Screen::Watch, "Sample 4"));
}

#[test]
fn the_arrows_go_on_to_the_next_chapter() {
    let mut game = Game::menu();
    game.press("Down Down Right Enter");
    assert!(game.title().starts_with("Run-up, playing"));
}

#[test]
fn cards_that_the_pointer_crosses_on_its_way_to_watch_are_not_chosen() {
    let mut game = Game::menu();
    game.click("Samples");
    let (from, to) = (game.place_of("Sample 5"), game.place_of("Watch"));
    game.send_move(from);
    game.frames(12);
    for step in 1..=20 {
        game.send_move(from.lerp(to, step as f32 / 20.0));
        game.frames(2);
    }
    game.click("Watch");
    assert_eq!((game.screen(), game.get::<OpenLevel>().level.name()), (Screen::Watch, "Sample 5"));
}

#[test]
fn a_folder_is_a_chapter_and_a_broken_file_in_it_says_why() {
    let home = Home::new();
    home.write("reefs/a.ron", r#"(name: "Fine", rows: ["S1"])"#);
    home.write("reefs/b.ron", r#"(rows: ["S7"])"#);
    let mut game = Game::start(Place::folder(home.path("reefs")), &home);
    game.assert_shows("reefs 2");
    game.assert_shows("1×2  ·  1 fish");
    game.press("Right");
    game.assert_shows("Cannot be opened there is no fish of size 7");
    game.press("Enter");
    game.assert_shows("b.ron:1:11: there is no fish of size 7");
}

#[test]
fn my_levels_starts_empty_and_holds_what_the_editor_saves() {
    let mut game = Game::menu();
    game.press("m Enter e");
    game.assert_shows("No levels yet");
    game.press("n Tab K e l p Ctrl+s Esc m");
    game.assert_shows("Kelp");
    assert!(game.home.read("data/levels/kelp.ron").contains("name: \"Kelp\""));
}

#[test]
fn a_dropped_file_is_watched_and_a_dropped_folder_is_listed() {
    let mut game = Game::menu();
    game.home.write("pack/a.ron", r#"(name: "Dropped", rows: ["S.1"])"#);
    game.drop_file(game.home.path("pack/a.ron"));
    assert!(game.title().starts_with("Dropped, watching"));
    game.drop_file(game.home.path("pack"));
    assert_eq!(game.screen(), Screen::Menu);
    game.assert_shows("Dropped");
}

#[test]
fn a_random_level_opens_to_be_played() {
    let mut game = Game::menu();
    game.click("Endless");
    game.click("Random level");
    game.assert_shows("A sea that nobody has swum before.");
    assert_eq!(game.screen(), Screen::Play);
}
