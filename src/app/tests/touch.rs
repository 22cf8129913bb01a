//! Fingers, and the layouts for small windows.

use bevy::{input::touch::TouchPhase, prelude::*, ui::UiGlobalTransform};

use super::{
    game::{Game, Home, named, paused, rows},
    korean::in_korean,
};
use crate::{
    input::{Acted, Devices, pointer::presses::Buttons},
    route::Trail,
    rules::Direction,
    session::{Draft, OpenLevel, Place, Screen},
    testing::level,
    view::{Framing, screen_rect},
};

const PHONE: Vec2 = Vec2::new(390.0, 844.0);

impl Game {
    fn on_a_phone(mut self, size: Vec2) -> Self {
        self.app.insert_resource(Devices { keyboard: false, touch: true });
        self.resize(size);
        self
    }

    /// A whole gesture within one frame.
    fn slide(&mut self, from: Vec2, to: Vec2) {
        self.send_touch(0, TouchPhase::Started, from);
        self.send_touch(0, TouchPhase::Moved, to);
        self.send_touch(0, TouchPhase::Ended, to);
        self.frames(4);
    }

    fn tap(&mut self, label: &str) {
        let place = self.place_of(label);
        self.slide(place, place);
    }

    fn pinch(&mut self) {
        let middle = self.get::<Framing>().area.center();
        for (phase, gap) in
            [(TouchPhase::Started, 30.0), (TouchPhase::Moved, 60.0), (TouchPhase::Ended, 60.0)]
        {
            self.send_touch(0, phase, middle - Vec2::X * gap);
            self.send_touch(1, phase, middle + Vec2::X * gap);
        }
        self.frames(4);
    }
}

#[test]
fn a_tap_swims_to_a_cell_and_a_swipe_takes_one_step() {
    let mut game = Game::playing(rows(&["S...", "...1"])).on_a_phone(PHONE);
    game.slide(game.place_of_cell(0, 2), game.place_of_cell(0, 2));
    game.wait_until(|game| game.seconds() == 2);
    game.slide(game.place_of_cell(0, 0), game.place_of_cell(1, 0));
    game.tap("Undo");
    assert_eq!(game.seconds(), 2);
    game.slide(game.place_of_cell(0, 0), game.place_of_cell(1, 0));
    game.slide(game.place_of_cell(0, 0), game.place_of_cell(0, 3));
    game.wait_for("Nobody could be faster!");
}

#[test]
fn a_drag_paints_and_a_pinch_only_zooms() {
    let mut game = Game::editing(r#"(rows: ["S......"])"#).on_a_phone(PHONE);
    game.slide(game.place_of_cell(0, 1), game.place_of_cell(0, 2));
    let before = game.get::<Framing>().zoom;
    game.pinch();
    assert!((game.get::<Framing>().zoom / before - 2.0).abs() < 0.01);
    assert_eq!(game.get::<Draft>().level().sea(), level(&["S11...."]).sea());
}

#[test]
fn keys_are_not_mentioned_until_one_is_pressed() {
    let mut game = Game::playing(rows(&["S..1"])).on_a_phone(PHONE);
    assert!(!game.texts().contains(&"H".to_owned()));
    game.press("Right");
    game.assert_shows("H Hint");
}

#[test]
fn turning_the_phone_keeps_the_hunt_and_what_was_being_typed() {
    let mut game = Game::editing(r#"(rows: ["S.1"])"#).on_a_phone(PHONE);
    game.press("Tab Tab Tab 3");
    game.resize(PHONE.yx());
    assert_eq!(game.get::<Draft>().level().board.size().rows, 3);
    game.press("e Tab Right");
    game.resize(PHONE);
    assert_eq!((game.screen(), game.seconds()), (Screen::Play, 1));
}

/// Every button is whole, in the window, clear of the others, and as large as a finger.
fn assert_fit_for_fingers(game: &mut Game, size: Vec2) {
    let world = game.app.world_mut();
    let buttons = world.run_system_cached(|buttons: Buttons| buttons.in_reach()).unwrap();
    let window = world.query::<&Window>().single(world).unwrap();
    for (index, &(button, rect)) in buttons.iter().enumerate() {
        let node = world.get::<ComputedNode>(button).unwrap();
        let whole = screen_rect(node, world.get::<UiGlobalTransform>(button).unwrap(), window);
        let is_apart = buttons[..index].iter().all(|other| other.1.intersect(rect).is_empty());
        let is_inside = whole.min.min_element() >= 0.0 && whole.max.cmple(size).all();
        let fits = is_apart && is_inside && rect.size().min_element() >= 43.9;
        assert!(fits, "{whole:?} in {size} on {}", window.title);
    }
    assert!(game.get::<Framing>().area.size().min_element() >= 100.0, "{size} {}", game.title());
}

#[test]
fn the_result_and_the_ending_fit_every_phone() {
    let mut game = Game::playing(named("cartwheel"));
    let moves = Trail::automatic(game.get::<OpenLevel>().level.sea()).cells;
    let keys = moves.windows(2).map(|step| format!("{:?}", Direction::between(step[0], step[1])));
    game.press(&keys.collect::<Vec<_>>().join(" "));
    for (width, height) in [(390.0, 844.0), (844.0, 390.0), (360.0, 540.0), (640.0, 340.0)] {
        let size = Vec2::new(width, height);
        game = game.on_a_phone(size);
        game.wait_for("Rewind");
        game.frames(2);
        assert_fit_for_fingers(&mut game, size);
        game.press("Enter");
        assert_fit_for_fingers(&mut game, size);
        game.app.world_mut().trigger(Acted);
    }
}

#[test]
fn every_screen_fits_every_phone() {
    assert_every_screen_fits(Game::start(
        Place { screen: Screen::Watch, ..paused(named("sample-4")) },
        &Home::new(),
    ));
}

#[test]
fn every_screen_fits_every_phone_in_korean() {
    let mut game = in_korean(Game::menu());
    game.press("PgUp PgUp PgUp Right Right Right w Home");
    assert_every_screen_fits(game);
}

fn assert_every_screen_fits(mut game: Game) {
    for (width, height) in [(390, 844), (844, 390), (360, 640), (667, 340), (480, 800), (1024, 700)]
    {
        let size = Vec2::new(width as f32, height as f32);
        game = game.on_a_phone(size);
        for keys in [
            "?",
            "r",
            "Esc ? s",
            "Esc s Right",
            "Esc Tab",
            "b",
            "z e 1",
            "b",
            "i",
            "Esc Tab Esc",
            "Esc",
            "u",
            "Esc w p",
            "Esc w Home",
        ] {
            game.press(keys);
            assert_fit_for_fingers(&mut game, size);
        }
    }
}
