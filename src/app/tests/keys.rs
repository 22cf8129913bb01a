//! Keyboard layouts, and the help.

use bevy::{input::keyboard::Key, prelude::KeyCode};

use super::game::{Game, named, rows};
use crate::{
    rules::{Cell, Tile},
    session::{Draft, OpenLevel},
    sim::Hunt,
};

fn types(game: &mut Game, held: &[Key], character: &str, place: KeyCode) {
    game.send_key(held, Key::Character(character.into()), place);
    game.frames(4);
}

fn shark(game: &Game) -> Cell {
    game.get::<Hunt>().sea().shark().cell
}

#[test]
fn on_a_french_keyboard_letters_do_what_the_buttons_say() {
    let mut game = Game::playing(rows(&["...", "..S", "1.."]));
    types(&mut game, &[], "w", KeyCode::KeyZ);
    types(&mut game, &[], "a", KeyCode::KeyQ);
    types(&mut game, &[], "q", KeyCode::KeyA);
    assert_eq!(shark(&game), Cell::new(0, 1));
    types(&mut game, &[], "z", KeyCode::KeyW);
    assert_eq!(shark(&game), Cell::new(0, 2));
}

#[test]
fn on_a_french_keyboard_brush_digits_need_no_shift() {
    let mut game = Game::editing(r#"(rows: ["S...."])"#);
    let keys = [
        ("é", KeyCode::Digit2),
        ("\"", KeyCode::Digit3),
        ("-", KeyCode::Digit6),
        ("è", KeyCode::Digit7),
    ];
    for (col, (character, place)) in (1..).zip(keys) {
        types(&mut game, &[], character, place);
        game.click_cell(0, col);
    }
    assert_eq!(game.get::<Draft>().level().board.codes(), [0, 2, 3, 6, Tile::Rock.code()]);
}

#[test]
fn on_a_russian_keyboard_keys_go_by_their_place() {
    let mut game = Game::playing(named("sample-3"));
    types(&mut game, &[], "ц", KeyCode::KeyW);
    assert_eq!(game.seconds(), 1);
    types(&mut game, &[Key::Control], "я", KeyCode::KeyZ);
    assert_eq!(game.seconds(), 0);
    types(&mut game, &[], "ъ", KeyCode::BracketRight);
    assert_eq!(game.get::<OpenLevel>().level.name(), "Sample 4");
}

#[test]
fn a_key_that_types_ascii_has_no_second_meaning_from_its_place() {
    let mut game = Game::playing(named("sample-3"));
    // A German keyboard has `+` where a US one has `]`.
    types(&mut game, &[], "+", KeyCode::BracketRight);
    game.press("Alt+Left Ctrl+w");
    assert!(game.title().starts_with("Sample 3, playing, 0 s"));
}

#[test]
fn the_help_lists_the_screens_keys_and_keeps_them_from_working() {
    let mut game = Game::playing(rows(&["S.1"]));
    game.press("Shift+? Right");
    game.assert_shows("H Hint the next fish");
    game.assert_shows("Z  Ctrl+Z Undo");
    assert_eq!(game.seconds(), 0);
    game.press("Esc Right");
    assert_eq!(game.seconds(), 1);
}
