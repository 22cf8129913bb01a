//! Fingers.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::game::{Game, rows};
use crate::{
    input::Devices,
    session::{Draft, Screen},
    testing::level,
    view::Framing,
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

#[test]
fn a_finger_scrolls_a_long_list_without_pressing_what_it_holds() {
    let mut game = Game::editing(r#"(rows: ["S.1"])"#).on_a_phone(Vec2::new(640.0, 340.0));
    game.click("More");
    let from = game.place_of("Picture");
    for (phase, rise) in [
        (TouchPhase::Started, 0.0),
        (TouchPhase::Moved, 20.0),
        (TouchPhase::Moved, 60.0),
        (TouchPhase::Ended, 60.0),
    ] {
        game.send_touch(0, phase, from - Vec2::Y * rise);
        game.frames(2);
    }
    assert!((from.y - game.place_of("Picture").y - 60.0).abs() < 1.0);
    game.tap("Picture");
    game.assert_shows("Save a picture");
}

#[test]
fn fit_and_follow_come_only_while_the_board_does_not_fit_and_are_no_cell() {
    let mut game =
        Game::playing(rows(&["S....", ".....", ".....", ".....", "....1"])).on_a_phone(PHONE);
    assert!(!game.offers("Fit") && !game.offers("Follow"));
    game.pinch();
    assert!(game.offers("Follow"));
    game.tap("Fit");
    game.frames(20);
    assert_eq!((game.offers("Fit"), game.seconds()), (false, 0));
}
