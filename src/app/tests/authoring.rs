//! Designing for the best time, following files on disk, packs and pictures.

use std::fs;

use bevy::prelude::MouseButton;

use super::game::{Game, Home, named};
use crate::{
    level::Level,
    platform::{FileAnswer, StandIn},
    session::{Draft, OpenLevel, Place, Screen},
    testing::level,
};

const BEATABLE: &str = r#"(name: "Reef", expected_seconds: 12, rows: ["1.1.S..1"])"#;

#[track_caller]
fn assert_board(game: &Game, rows: &[&str]) {
    assert_eq!(game.get::<Draft>().level().sea(), level(rows).sea());
}

fn choose_file(game: &mut Game, name: &str) {
    let answer = FileAnswer::Chosen(game.home.path(name));
    game.app.insert_resource(StandIn(answer));
}

#[test]
fn the_editor_and_watch_show_the_gap_and_flag_a_stale_time() {
    let mut game = Game::editing(BEATABLE);
    game.wait_for("Automatic 11 · Best 10 Best is proved");
    game.assert_shows("Stale: expected_seconds is 12");
    game.press("n");
    game.assert_shows("The numbers are the best route's order.");
    game.press("t Ctrl+s");
    assert_eq!(game.home.read("a.ron"), BEATABLE.replace("12,", "11, expected_best: 10,"));
    assert!(!game.shows("Stale"));

    let source = game.home.write("a.ron", &BEATABLE.replace("seconds: 12", "best: 9"));
    let mut game = Game::start(Place::of(Screen::Watch, source), &game.quit());
    game.wait_for("Stale: expected_best is 9");
    assert!(!Game::watching(named("sample-3")).shows("Best"));
}

#[test]
fn the_editor_follows_its_file_unless_that_would_lose_edits() {
    let mut game = Game::editing(BEATABLE);
    game.home.write("a.ron", r#"(rows: ["S..1"])"#);
    game.press("e");
    game.wait_for("3 seconds in all");
    game.home.write("a.ron", r#"(rows: ["S....1"])"#);
    game.wait_for("5 seconds in all");
    game.press("e");
    game.click_cell(0, 1);
    game.home.write("a.ron", r#"(rows: ["S2"])"#);
    game.wait_for("you have unsaved edits");
    assert_board(&game, &["S1...1"]);
    game.click("Reload");
    assert_board(&game, &["S2"]);
    assert!(!game.shows("unsaved"));
    game.press("z");
    assert_board(&game, &["S1...1"]);
}

#[test]
fn a_broken_file_opens_and_waits_for_the_mend() {
    let mut game = Game::editing(r#"(rows: ["S7"])"#);
    game.assert_shows("there is no fish of size 7");
    game.press("Shift+Down Ctrl+s e");
    assert_eq!(game.home.read("a.ron"), r#"(rows: ["S7"])"#);
    game.home.write("a.ron", r#"(rows: ["S.1"])"#);
    game.wait_for("Automatic 2");
    game.press("z");
    assert_board(&game, &["S.1"]);
    assert!(!game.shows("no fish of size"));
}

#[test]
fn each_change_of_shape_and_each_rectangle_is_one_undo() {
    let mut game = Game::editing(r#"(rows: ["S1", ".."])"#);
    game.press("Ctrl+Shift+Left r m Ctrl+Down");
    assert_board(&game, &["1.", "..", "S."]);
    game.click("Shape");
    game.click("Trim");
    game.click("Top");
    game.press("x 7");
    game.drag(MouseButton::Left, game.place_of_cell(0, 0), game.place_of_cell(1, 1));
    assert_board(&game, &["##", "S#"]);
    game.press("z z z z z z");
    assert!(!game.get::<Draft>().is_unsaved());
}

#[test]
fn save_as_keeps_the_text_and_open_asks_about_edits() {
    let mut game = Game::editing("(rows: [\"S.\"]) // Mine");
    game.home.write("b.ron", "precious");
    choose_file(&mut game, "b");
    game.press("Ctrl+Shift+s");
    assert_eq!(game.home.read("b.ron"), "precious");
    assert_eq!(game.home.read("b-2.ron"), "(name: \"a\", rows: [\"S.\"]) // Mine");
    game.click_cell(0, 1);
    choose_file(&mut game, "a.ron");
    game.press("Ctrl+o");
    game.assert_shows("Save your edits?");
    game.press("d");
    assert_eq!(game.get::<Draft>().path, Some(game.home.path("a.ron")));
}

#[test]
fn one_of_my_levels_can_be_duplicated_and_deleted_and_brought_back() {
    let home = Home::new();
    home.write("data/levels/a.ron", &format!("{BEATABLE} // Mine"));
    let mut game = Game::start(Place::default(), &home);
    game.press("Del");
    game.assert_shows("Only a level in My levels");
    game.press("m d");
    assert_eq!(
        home.read("data/levels/a-2.ron"),
        BEATABLE.replace("Reef", "Reef (copy)") + " // Mine"
    );
    game.press("Del Del");
    game.assert_shows("No levels yet");
    game.press("z");
    assert_eq!(Level::load(home.path("data/levels/a.ron")).unwrap().name(), "Reef");
    assert!(home.path("data/deleted/a-2.ron").exists());
}

#[test]
fn a_pack_in_my_levels_is_a_chapter_with_stars_that_follows_its_files() {
    let mut game = Game::menu();
    game.home.write("data/levels/p/6-a.ron", r#"(name: "Six", rows: ["S1"])"#);
    game.home.write("data/levels/p/pack.ron", r#"Pack(name: "Reefs", author: "Me")"#);
    game.wait_for("Reefs 0/3");
    game.click("Reefs");
    game.assert_shows("Reefs  ·  by Me");
    game.press("Enter Right");
    game.wait_for("Nobody could be faster!");
    game.press("Esc Esc");
    game.home.write("data/levels/p/10-b.ron", r#"(rows: ["S.1"])"#);
    game.wait_for("Reefs 3/6");
    let folder = game.home.path("data/levels/p");
    fs::rename(folder.join("10-b.ron"), folder.join("5-b.ron")).unwrap();
    game.wait_for("5-b Six");
}

#[test]
fn brackets_walk_the_folder_of_a_file() {
    let home = Home::new();
    let source = home.write("6-a.ron", BEATABLE);
    let mut game = Game::start(Place::of(Screen::Watch, source), &home);
    home.write("10-b.ron", r#"(rows: ["S.1"])"#);
    game.press("]");
    game.assert_shows("10-b Level 2 of 2");
    game.press("[");
    assert_eq!((game.screen(), game.get::<OpenLevel>().level.name()), (Screen::Watch, "Reef"));
}

#[test]
fn each_kind_of_picture_has_a_button() {
    let mut game = Game::editing(BEATABLE);
    for (button, file, start) in
        [("PNG", "a.png", &b"\x89PNG"[..]), ("SVG", "a.svg", b"<svg"), ("GIF", "a.gif", b"GIF8")]
    {
        choose_file(&mut game, file);
        game.press("i Right Right");
        game.wait_for("The best route, 10 s");
        game.click(button);
        game.wait_for("Saved");
        assert!(fs::read(game.home.path(file)).unwrap().starts_with(start));
    }
}
