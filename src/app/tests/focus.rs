//! The menu and the dialogs with only a keyboard, and the settings that go with that.

use std::collections::HashSet;

use bevy::{input_focus::InputFocus, prelude::*};

use super::game::{Game, Home, rows};
use crate::{
    input::pointer::presses::Buttons,
    session::{Place, Screen, SystemReducesMotion},
    view::ReducedMotion,
};

impl Game {
    /// The button that shows the focus. There is at most one.
    fn outlined(&mut self) -> Option<Entity> {
        let world = self.app.world_mut();
        let mut buttons = world.query::<(Entity, &Outline)>();
        let mut outlined = buttons.iter(world).filter(|(_, outline)| outline.color != Color::NONE);
        let button = outlined.next().map(|(button, _)| button);
        assert_eq!((outlined.count(), button), (0, world.resource::<InputFocus>().get()));
        button
    }

    fn tab_to(&mut self, label: &str) {
        for _ in 0..40 {
            self.press("Tab");
            let (place, button) = (self.place_of(label), self.outlined());
            let in_reach =
                self.app.world_mut().run_system_cached(|all: Buttons| all.in_reach()).unwrap();
            if in_reach.iter().any(|&(it, rect)| Some(it) == button && rect.contains(place)) {
                return;
            }
        }
        panic!("Tab never came to {label}");
    }
}

fn assert_tab_shows_every_button(game: &mut Game) {
    let offered = game.app.world_mut().run_system_cached(|all: Buttons| all.offered()).unwrap();
    let mut visited = HashSet::new();
    for _ in &offered {
        game.press("Tab");
        let button = game.outlined().unwrap();
        let in_reach =
            game.app.world_mut().run_system_cached(|all: Buttons| all.in_reach()).unwrap();
        assert!(in_reach.iter().any(|&(it, place)| it == button && place.height() > 30.0));
        visited.insert(button);
    }
    assert_eq!(visited, offered.iter().map(|&(button, _)| button).collect());
}

#[test]
fn tab_comes_to_every_button_of_the_menu_and_of_each_dialog() {
    for size in [Vec2::new(800.0, 600.0), Vec2::new(640.0, 340.0)] {
        let mut game = Game::menu();
        game.resize(size);
        for keys in ["Right", "s", "Esc u", "Esc f", "Esc ?", "r", "Esc w o", "i", "Esc e o"] {
            game.press(keys);
            assert_tab_shows_every_button(&mut game);
        }
    }
}

#[test]
fn enter_presses_the_button_with_the_focus_and_a_changed_dialog_keeps_it() {
    let mut game = Game::menu();
    game.tab_to("More");
    game.press("Enter");
    game.tab_to("Settings");
    game.press("Space Tab Tab Enter");
    game.press("Enter");
    game.assert_shows("Text size: 150%");
    game.press("Esc");
    game.press("Enter");
    game.assert_shows("Files");
}

#[test]
fn after_an_arrow_enter_plays_the_chosen_level_again() {
    let mut game = Game::menu();
    game.press("Tab Right");
    assert_eq!(game.outlined(), None);
    game.press("Enter");
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn a_result_is_left_by_tab_and_enter() {
    let mut game = Game::playing(rows(&["S1"]));
    game.press("Right");
    game.wait_for("Nobody could be faster!");
    game.tab_to("Close");
    game.press("Enter");
    assert!(game.screen() == Screen::Play && !game.shows("Nobody could be faster!"));
}

#[test]
fn what_is_behind_more_keeps_its_key_there_and_on_the_screen() {
    let mut game = Game::playing(rows(&["S.1"]));
    assert!(!game.shows("Ghost"));
    game.press("o g");
    game.wait_for("Automatic shark:");
    game.press("g");
    assert!(!game.shows("Automatic shark:"));
}

#[test]
fn motion_follows_the_system_until_the_player_chooses() {
    let start = |home: &Home| {
        Game::start_with(Place::default(), home, |app| {
            _ = app.insert_resource(SystemReducesMotion(true))
        })
    };
    let mut game = start(&Home::new());
    // Another setting is saved, which is no choice about motion.
    game.press("s v");
    game = start(&game.quit());
    assert!(game.get::<ReducedMotion>().0);
    game.press("s m");
    game.assert_shows("Reduced motion: off");
    assert!(!start(&game.quit()).get::<ReducedMotion>().0);
}
