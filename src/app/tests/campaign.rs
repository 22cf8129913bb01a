//! Coming back: Continue, the ending, puzzles, the rules, settings and sound.

use bevy::prelude::*;

use super::game::{Game, Home, named, rows};
use crate::{
    audio::Sound,
    level::{Level, built_in},
    session::{Analysis, OpenLevel, Place, Screen},
};

pub(super) fn swim_the_best_route(game: &mut Game) {
    let moves = game
        .app
        .world_mut()
        .run_system_cached(|analysis: Analysis| analysis.best().unwrap().moves.clone())
        .unwrap();
    game.press(&moves.iter().map(|way| format!("{way:?}")).collect::<Vec<_>>().join(" "));
    game.wait_for("Nobody could be faster!");
}

#[test]
fn the_menu_opens_on_continue_at_the_last_unfinished_level() {
    let mut game = Game::menu();
    game.frames(100);
    assert!(game.seconds() == 0 && !game.shows("Continue"));

    let mut game = Game::playing(named("top-first"));
    swim_the_best_route(&mut game);
    let mut game = Game::start(Place::default(), &game.quit());
    game.assert_shows("Baby Shark 3/138");
    game.click("Continue");
    assert_eq!(game.get::<OpenLevel>().level.name(), "Left first");
    game.press("Left");
    let mut game = Game::start(Place::default(), &game.quit());
    game.assert_shows("Left first 1 s so far");
    game.press("Enter");
    assert_eq!(game.title(), "Left first, playing, 1 s – Baby Shark");
}

#[test]
fn the_campaign_has_an_ending() {
    let mut game = Game::playing(named(built_in::campaign().last().unwrap().name()));
    swim_the_best_route(&mut game);
    game.press("Enter");
    game.assert_shows("Mother is here! 3 / 138");
    game.click("Earn more stars");
    assert_eq!(game.get::<OpenLevel>().level.name(), "Breakfast");
}

#[test]
fn an_endless_puzzle_leads_to_another() {
    let mut game = Game::menu();
    game.press("u 1");
    game.wait_for("Easy puzzle");
    let first = game.get::<OpenLevel>().level.clone();
    game.press("]");
    game.wait_until(|game| game.get::<OpenLevel>().level != first);
    game.press("Esc t");
    game.wait_for("Puzzle of 20");
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn the_rules_open_from_the_help_and_leave_the_hunt_alone() {
    let mut game = Game::playing(rows(&["S..1"]));
    game.press("Right ? r");
    game.assert_shows("problem 16236");
    let pictured = ["Eat smaller fish", "Pass, or go round", "Grow", "Call mother", "Beat it"];
    assert!(pictured.iter().all(|title| game.shows(title)));
    game.press("Esc");
    assert_eq!((game.screen(), game.seconds()), (Screen::Play, 1));
}

#[test]
fn settings_take_effect_and_are_kept() {
    let mut game = Game::menu();
    game.press("s v v t m f Esc Right");
    game.frames(20);
    assert!(game.get::<bevy::text::RemSize>().0 == 1.25 * 14.0 && game.seconds() == 0);
    let mut game = Game::start(Place::default(), &game.quit());
    game.press("s");
    game.assert_shows("Volume: off V Text size: 125% T Reduced motion: on M Full screen: on");
}

#[test]
fn each_thing_that_the_shark_does_has_its_sound() {
    let mut game = Game::playing(rows(&["S.111"]));
    for (key, sound) in [
        ("a", Sound::Bump),
        ("d", Sound::Swim),
        ("d", Sound::Bite),
        ("d", Sound::Grow),
        ("d", Sound::Win),
    ] {
        std::thread::sleep(std::time::Duration::from_millis(100));
        game.send_chords(key);
        game.frames(1);
        let heard: Vec<_> =
            game.app.world_mut().resource_mut::<Messages<Sound>>().drain().collect();
        assert_eq!(heard, [sound]);
    }
}

#[test]
fn a_name_that_does_not_fit_ends_in_an_ellipsis() {
    let level = Level { name: "WIDE ".repeat(15), ..Level::built_in("sample-2").unwrap() };
    let mut game = Game::start(Place::of(Screen::Play, level), &Home::new());
    game.resize(Vec2::new(360.0, 640.0));
    game.frames(8);
    let shown = game.texts().into_iter().find(|text| text.starts_with("WIDE")).unwrap();
    assert!(shown.ends_with('…') && shown.len() > 30, "{shown}");
}
