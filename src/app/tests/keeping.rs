//! What the user has made or done stays theirs.

use std::{fs, path::PathBuf};

use bevy::prelude::*;

use super::{
    game::{Game, Home, named, rows},
    korean::in_korean,
};
use crate::{
    level::{
        Level, code,
        link::{Link, Verb},
    },
    platform::Scratchpad,
    puzzle::Series,
    session::{
        Go, OpenLevel, Place, Playlist, Saves, Screen, WantedLanguage,
        draft::kept::WindowNumber,
        exchange::import::{Incoming, import},
        place::address::Address,
    },
    theme::{Notice, hangul},
    view::Framing,
};

const LEVEL: &str = r#"(rows: ["S1"]) // Mine"#;

#[test]
fn a_file_that_the_game_did_not_make_is_never_removed() {
    let home = Home::new();
    let others = ["data/levels/.tmp_1.ron", "data/levels/.tmp-notes", "data/deleted/notes.md"];
    for name in others {
        home.write(name, LEVEL);
        let file = fs::File::options().write(true).open(home.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    Game::start(Place::default(), &home).press("n Ctrl+s Esc m Del PgDn Del y");
    assert_eq!(others.map(|name| home.read(name)), [LEVEL; 3]);
}

#[test]
fn deleted_levels_are_seen_restored_and_emptied_in_a_later_run() {
    let home = Home::new();
    home.write("data/levels/p/pack.ron", r#"Pack(name: "Reefs")"#);
    home.write("data/levels/p/a.ron", LEVEL);
    home.write("data/levels/b.ron", LEVEL);
    let mut game = Game::start(Place::default(), &home);
    game.press("m Del PgDn Del");
    assert!(!game.shows("Reefs"));

    let mut game = Game::start(Place::default(), &game.quit());
    game.press("m PgDn Right z");
    game.assert_shows("Reefs 0/3");
    assert_eq!(home.read("data/levels/p/a.ron"), LEVEL);
    game.press("PgDn Del");
    game.assert_shows("The 1 deleted level");
    game.press("Del Esc");
    assert_eq!(home.read("data/deleted/b.ron"), LEVEL);
    game.press("Del y");
    assert!(!home.path("data/deleted/b.ron").exists());
}

#[test]
fn an_import_keeps_names_and_comments_and_gives_each_cause() {
    let wide = format!("(rows: [\"S{}\"])", ".".repeat(1024));
    let files = [
        ("Deep Sea.ron", LEVEL),
        ("p/pack.ron", r#"Pack(name: "Reefs")"#),
        ("p/a.ron", LEVEL),
        ("p/broken.ron", r#"(rows: ["S7"])"#),
        ("p/README.txt", "Have fun"),
        ("wide.ron", &wide),
    ]
    .map(|(name, text)| Incoming { name: PathBuf::from(name), bytes: text.into() });
    let home = Home::new();
    let imported = import(&files, Some(&home.path("mine")), &mut Saves::default());
    let left_out: Vec<_> = imported.left_out.iter().map(|error| &error.origin).collect();
    assert_eq!(imported.levels, 2);
    assert_eq!(left_out, ["p/broken.ron", "p/README.txt", "wide.ron"]);
    assert_eq!(Level::load(home.path("mine/Deep Sea.ron")).unwrap().name(), "Deep Sea");
    assert_eq!(home.read("mine/p/a.ron"), LEVEL);
}

#[test]
fn a_level_saved_with_no_name_takes_its_files() {
    let mut game = Game::editing(r#"(name: "Reef", rows: ["S1"]) // Mine"#);
    game.press("Tab Ctrl+a Backspace Ctrl+s");
    assert_eq!(game.home.read("a.ron"), r#"(name: "a", rows: ["S1"]) // Mine"#);
}

#[test]
fn a_finished_run_is_there_after_the_replay() {
    let mut game = Game::playing(rows(&["S.1"]));
    game.press("d a d d");
    game.wait_for("Try again");
    game.press("b");
    game.click("Back to my run");
    game.wait_for("Try again");
    assert_eq!(game.seconds(), 4);
}

#[test]
fn continue_leads_on_from_a_finished_level_and_back_to_a_puzzle() {
    let mut game = Game::menu();
    game.press("Enter");
    let first = game.get::<Place>().source.clone();
    game.wait_for_analysis();
    let level = first.as_ref().unwrap().load().unwrap();
    for meal in level.meals() {
        game.frames(12);
        game.click_cell(meal.cell.row, meal.cell.col);
        game.wait_until(|game| game.seconds() == meal.time);
    }
    game.wait_for("Next level");
    game.press("Esc Esc");
    game.click("Continue");
    assert!(game.screen() == Screen::Play && game.get::<Place>().source != first);

    game.press("Esc u 1");
    game.wait_until(|game| game.screen() == Screen::Play);
    for key in ["w", "a", "s", "d"] {
        if game.seconds() == 0 {
            game.press(key);
        }
    }
    let title = game.title().to_owned();
    let mut game = Game::start(Place::default(), &game.quit());
    game.click("Continue");
    assert_eq!(game.title(), title);
    game.press("]");
    game.wait_until(|game| game.seconds() == 0);
}

#[test]
fn a_warning_shows_over_a_dialog_and_a_dialog_outlasts_turning_the_phone() {
    let mut game = Game::menu();
    game.press("r");
    game.resize(Vec2::new(390.0, 844.0));
    game.assert_shows("Close");
    game.app.world_mut().resource_mut::<Notice>().warn("No room".to_owned());
    game.frames(3);
    assert_eq!(game.texts().last().unwrap(), "No room");
}

#[test]
fn a_double_click_on_a_card_makes_no_move() {
    let mut game = Game::menu();
    game.press("Enter");
    let cells = game.get::<Framing>().area;
    game.press("Esc");
    let place = Vec2::new(cells.center().x, 420.0);
    for _ in 0..2 {
        game.send_click(place);
        game.frames(4);
    }
    game.frames(20);
    assert_eq!((game.screen(), game.seconds()), (Screen::Play, 0));
    game.assert_shows("Restart");
}

#[test]
fn an_answer_or_a_level_can_be_pasted_where_it_is_wanted() {
    let mut game = Game::watching(named("sample-3"));
    game.app.insert_resource(Scratchpad(Some("debug\n14\n".to_owned())));
    game.press("p Ctrl+v Enter");
    game.wait_until(|game| game.get::<Place>().answers == ["14"]);

    let mut game = Game::watching(named("sample-3"));
    game.app.insert_resource(Scratchpad(Some(r#"(name: "Pasted", rows: ["S1"])"#.to_owned())));
    game.press("s Ctrl+v");
    assert!(game.title().contains("Pasted"));
}

#[test]
fn an_address_brings_back_its_puzzle_in_the_present_language() {
    let playlist = Playlist::Puzzle(Series::Day(20261225));
    let place = Place { playlist, ..rows(&["S1"]) };
    let link =
        Link::new(Verb::Watch, code::encode(&place.source.as_ref().unwrap().load().unwrap()));
    let address = Address::of(&place, Some(link), WindowNumber(1), &default());
    let mut game = in_korean(Game::menu());
    game.app.world_mut().trigger(Go::from(address.place(&default()).unwrap()));
    game.frames(4);
    assert!(game.title().contains("2026-12-25") && game.title().contains("퍼즐"));
}

#[test]
fn a_text_that_differs_only_in_its_times_is_opened_again() {
    let text = |seconds| format!(r#"(expected_seconds: {seconds}, rows: ["S1"])"#);
    let place = |seconds| Place::of_text(Screen::Watch, &text(seconds), "a", "a").unwrap();
    let mut game = Game::watching(place(5));
    game.app.world_mut().trigger(Go::from(place(1)));
    game.frames(4);
    assert_eq!(game.get::<OpenLevel>().level.expected_seconds(), Some(1));
    game.press("Esc");
    assert!(game.get::<OpenLevel>().board.is_none());
}

#[test]
fn an_address_that_is_cut_off_is_refused() {
    let address = |fragment: &str| Address { fragment: fragment.to_owned(), ..default() };
    let error = address("#play").place(&default()).unwrap_err();
    assert!(error.to_string().contains("link is cut off"));
    assert_eq!(address("#play%3Dsample-3").place(&default()).unwrap().screen, Screen::Play);
}

#[test]
fn changing_language_keeps_no_more_textures_each_time() {
    let mut game = Game::menu();
    let has_font = hangul::has_font(game.app.world_mut());
    game.app.world_mut().resource_mut::<WantedLanguage>().has_hangul_font = has_font;
    let counts = [(); 3].map(|()| {
        game.press("l");
        game.press("l");
        game.frames(4);
        game.get::<Assets<Image>>().len()
    });
    assert_eq!(counts[1], counts[2]);
}
