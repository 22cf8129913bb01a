//! Painting, typing, trying and saving.

use bevy::prelude::MouseButton;

use super::game::{Game, Home};
use crate::{
    level::Level,
    platform::Scratchpad,
    session::{Draft, Place, Screen},
    testing::level,
};

const EMPTY: &str = r#"(name: "Reef", expected_seconds: 0, rows: ["S...."])"#;

fn draft(game: &Game) -> &Level {
    game.get::<Draft>().level()
}

fn saved(game: &Game) -> Level {
    Level::load(game.home.path("a.ron")).unwrap()
}

#[test]
fn a_drag_paints_and_the_answer_follows() {
    let mut game = Game::editing(EMPTY);
    game.drag(MouseButton::Left, game.place_of_cell(0, 1), game.place_of_cell(0, 4));
    game.wait_for("Automatic 4 · Best 4");
    game.assert_shows("4 meals 0 never eaten");
    game.click("Size 6");
    game.click_cell(0, 4);
    game.drag(MouseButton::Right, game.place_of_cell(0, 1), game.place_of_cell(0, 1));
    game.wait_for("Automatic 3 · Best 3");
    game.assert_shows("2 meals 1 never eaten");
    game.press("z z Shift+Down");
    assert_eq!(draft(&game).sea(), level(&["S1111", "....."]).sea());
}

#[test]
fn trying_the_level_and_coming_back_keeps_the_edits() {
    let mut game = Game::editing(EMPTY);
    game.click_cell(0, 2);
    game.press("e");
    game.wait_for("2 seconds in all");
    game.press("Tab Esc");
    game.assert_shows("Unsaved edits");
    game.press("e");
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn leaving_with_unsaved_edits_asks_first() {
    let mut game = Game::editing(EMPTY);
    game.click_cell(0, 2);
    assert!(!game.close_window());
    game.assert_shows("Save your edits?");
    game.click("Cancel");
    game.press("Esc d");
    assert_eq!((game.screen(), game.home.read("a.ron").as_str()), (Screen::Menu, EMPTY));
    assert!(game.close_window());
}

#[test]
fn a_save_on_the_way_out_asks_about_a_changed_file_and_then_goes_on() {
    let mut game = Game::editing(EMPTY);
    game.click_cell(0, 2);
    game.home.write("a.ron", r#"(rows: ["S6"])"#);
    game.press("Esc Enter");
    game.assert_shows("The file has changed on disk");
    game.press("y");
    assert_eq!((game.screen(), saved(&game).expected_seconds()), (Screen::Menu, Some(2)));
}

#[test]
fn a_board_is_copied_and_pasted_as_text() {
    let mut game = Game::editing(r#"(rows: ["S1", ".."])"#);
    game.press("Ctrl+c");
    assert_eq!(game.get::<Scratchpad>().0.as_deref(), Some("2\n9 1\n0 0\n"));
    game.app.insert_resource(Scratchpad(Some("S 7".into())));
    game.press("Ctrl+v");
    game.assert_shows("clipboard:1:3: there is no fish of size 7");
    game.app.insert_resource(Scratchpad(Some("S 2 1".into())));
    game.press("Ctrl+v");
    assert_eq!(draft(&game).sea(), level(&["S21"]).sea());
}

#[test]
fn a_number_out_of_range_is_refused_and_put_back() {
    let mut game = Game::editing(EMPTY);
    game.press("Tab Tab Tab 3 Tab 0 Enter");
    game.assert_shows("Columns must be a number from 1 to 1024.");
    game.assert_shows("Rows 3 Columns 5");
}

#[test]
fn shortcuts_within_one_frame_are_never_typed_as_letters() {
    let mut game = Game::editing(EMPTY);
    game.press("Tab K e l p Ctrl+a Ctrl+c End Space Ctrl+v Ctrl+z Ctrl+s");
    assert_eq!(saved(&game).name, "Kelp Kelp");
}

#[test]
fn letters_in_the_same_frame_as_tab_go_to_the_next_field() {
    let mut game = Game::editing(EMPTY);
    game.press("Tab a b Tab c d Shift+Tab End e Ctrl+s");
    assert_eq!((saved(&game).name, saved(&game).description), ("abe".into(), "cd".into()));
}

#[test]
fn a_syllable_being_composed_is_shown_and_is_saved_by_a_click() {
    let mut game = Game::editing(EMPTY);
    game.press("Tab");
    game.send_composing("바");
    game.send_committed("바");
    game.send_composing("다");
    game.frames(2);
    game.assert_shows("Name 바다");
    game.click("Save");
    assert_eq!(saved(&game).name, "바다");
}

#[test]
fn clicking_another_field_keeps_what_was_typed_in_the_first() {
    let mut game = Game::editing(r#"(name: "Reef", description: "Old", rows: ["S"])"#);
    game.press("Tab K");
    game.click("Old");
    game.press("Ctrl+a N Enter");
    assert_eq!((draft(&game).name.as_str(), draft(&game).description.as_str()), ("K", "N"));
}

#[test]
fn edits_that_a_sudden_end_cut_off_are_offered_back_once() {
    let mut game = Game::editing(EMPTY);
    game.click_cell(0, 2);
    game.press("Tab K e l p");
    let mut other_window = Game::start(Place::default(), &game.home);
    assert!(!other_window.shows("Restore"));

    let mut game = Game::start(Place::default(), &game.quit());
    game.assert_shows("“Kelp” had unsaved edits");
    game.press("Esc");
    let mut game = Game::start(Place::default(), &game.quit());
    game.click("Restore");
    game.assert_shows("Unsaved edits  ·  a.ron");
    game.press("Ctrl+s");
    assert_eq!((saved(&game).name(), saved(&game).expected_seconds()), ("Kelp", Some(2)));
    assert!(!Game::start(Place::default(), &game.quit()).shows("Restore"));
}

#[test]
fn edits_that_were_discarded_are_not_offered() {
    let mut game = Game::editing(EMPTY);
    game.click_cell(0, 2);
    game.press("Esc d");
    assert!(!Game::start(Place::default(), &game.quit()).shows("Restore"));
}

#[test]
fn a_draft_of_version_1_is_restored() {
    let home = Home::new();
    home.write("data/drafts/draft-1.ron", include_str!("../../../tests/fixtures/draft-v1.ron"));
    let mut game = Game::start(Place::default(), &home);
    game.press("Enter");
    assert_eq!((draft(&game).name(), draft(&game).sea()), ("산호초", level(&["S.1"]).sea()));
}
