//! Seeded random input, faster than any player's, across screens, levels and reloads.

use std::collections::HashSet;

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    ui::UiGlobalTransform,
    ui_widgets::Button,
};

use super::game::{Game, Home};
use crate::{
    input::{Keymap, Overlay},
    level::generate::Dice,
    session::{OpenLevel, Place, Screen},
    sim::{Fish, Hunt, Position, Shark},
};

const CHORDS: &str = "Up Down Left Right Up Down Left Right w a s d z Shift+z r h g b t v c f e e n m y \
    [ ] Tab Tab Space Enter Esc Esc Home End PgDn PgUp + - ? 1 3 7 9 Backspace Shift+Left Shift+Down \
    Ctrl+s Ctrl+Shift+s Ctrl+c Ctrl+v Ctrl+a Ctrl+x l p x i u o Del Ctrl+Left Ctrl+Shift+Down Ctrl+o";
const FILES: [&str; 5] = [
    r#"(rows: ["S1"])"#,
    r#"(rows: ["1.2..1", ".S.#3.", "1..1.2", "..4..1"])"#,
    r#"(rows: ["S7"])"#,
    r#"(rows: ["S"])"#,
    "",
];

fn pick<T: Copy>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.below(options.len())]
}

fn do_something(game: &mut Game, dice: &mut Dice) {
    let anywhere = Vec2::new(dice.below(1120) as f32, dice.below(720) as f32);
    match dice.below(23) {
        0..10 => game.send_chords(pick(dice, &CHORDS.split(' ').collect::<Vec<_>>())),
        10..13 => game.send_click(anywhere),
        13 => game.send_move(anywhere),
        14 => {
            let button = pick(dice, &[MouseButton::Left, MouseButton::Right, MouseButton::Middle]);
            game.send_button(button, pick(dice, &[ButtonState::Pressed, ButtonState::Released]));
        }
        15 | 16 => {
            let world = game.app.world_mut();
            let mut buttons = world.query_filtered::<&UiGlobalTransform, With<Button>>();
            let places: Vec<_> = buttons.iter(world).map(|place| place.translation).collect();
            game.send_move(pick(dice, &places));
            game.frames(1);
            game.send_button(MouseButton::Left, ButtonState::Pressed);
            game.frames(1);
            game.send_button(MouseButton::Left, ButtonState::Released);
        }
        17 => game.send_composing(pick(dice, &["바", ""])),
        18 => _ = game.home.write("pack/a.ron", pick(dice, &FILES)),
        19 | 20 => {
            use TouchPhase::*;
            game.send_touch(dice.below(3) as u64, pick(dice, &[Started, Moved, Ended]), anywhere);
        }
        21 if dice.below(8) == 0 => {
            let (width, height) = pick(dice, &[(1120.0, 720.0), (390.0, 844.0), (844.0, 390.0)]);
            game.resize(Vec2::new(width, height));
        }
        _ if dice.below(4) == 0 => {
            game.drop_file(game.home.path(pick(dice, &["pack/a.ron", "pack"])))
        }
        _ => {}
    }
}

/// One screen is up, at most one dialog, and the entities agree with the grid.
fn assert_whole(game: &mut Game) {
    let screen = game.screen();
    let world = game.app.world_mut();
    assert_eq!(
        world.query_filtered::<(), (With<Keymap>, Without<Overlay>)>().iter(world).count(),
        1
    );
    assert!(world.query::<&Overlay>().iter(world).count() <= 1);
    if matches!(screen, Screen::Watch | Screen::Play) {
        let sea = world.resource::<Hunt>().sea().clone();
        let shark = *world.query_filtered::<&Position, With<Shark>>().single(world).unwrap();
        assert_eq!(shark.0, sea.shark().cell);
        assert_eq!(world.query::<&Fish>().iter(world).count(), sea.board().fish_count());
        assert_eq!(sea.board().size(), world.resource::<OpenLevel>().level.board.size());
    }
}

#[test]
fn no_storm_of_input_breaks_the_game() {
    let seeds = std::env::var("STORMS").map_or(3, |count| count.parse().unwrap());
    let mut visited = HashSet::new();
    for seed in 0..seeds {
        let (home, mut dice) = (Home::new(), Dice::new(seed));
        let source = home.write("pack/a.ron", FILES[1]);
        let mut game = Game::start(Place::of(Screen::Play, source), &home);
        for _ in 0..500 {
            for _ in 0..dice.below(3) {
                do_something(&mut game, &mut dice);
            }
            game.frames(1);
            assert_whole(&mut game);
            visited.insert(game.screen());
        }
    }
    assert_eq!(visited.len(), Screen::ALL.len(), "{visited:?}");
}
