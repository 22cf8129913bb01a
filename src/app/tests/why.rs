//! The judge's questions, and looking a number up.

use super::game::{Game, named, paused};
use crate::{
    judge::{Mistakes, Prediction},
    level::Level,
    platform::Scratchpad,
    session::{Go, Screen},
};

/// Answers every question as a program with these mistakes would, by way of the clipboard.
fn answer_as(game: &mut Game, mistakes: &str) {
    let mistakes: Mistakes = mistakes.parse().unwrap();
    loop {
        game.wait_until(|game| game.shows("Run your program") || game.shows("Diagnosis"));
        if game.shows("Diagnosis") {
            return;
        }
        game.click("Copy board");
        let level = Level::parse(game.get::<Scratchpad>().0.as_deref().unwrap()).unwrap();
        match mistakes.models()[0].predict(&level) {
            Prediction::Prints(seconds) | Prediction::MayHang(seconds) => {
                seconds.to_string().chars().for_each(|digit| game.send_chords(&digit.to_string()));
                game.press("Enter");
            }
            Prediction::Hangs => game.click("It hangs"),
            Prediction::NoAnswer => game.click("It crashes"),
        }
    }
}

#[test]
fn the_questions_name_two_mistakes_and_replay_them() {
    let mut game = Game::menu();
    game.click("Why is my answer wrong?");
    game.wait_for("Run your program on board 1");
    game.press("Enter");
    game.assert_shows("Type the number first");
    game.press("7 7 7 Enter");
    game.wait_for("Run your program on board 2");
    game.press("r");
    game.wait_for("Run your program on board 1");
    game.press("z");
    game.wait_for("Run your program on board 2");
    game.press("z");
    answer_as(&mut game, "unreachable-hangs,eats-equal");
    game.assert_shows("unreachable-hangs, eats-equal");
    game.click("Watch it");
    game.wait_for("unreachable-hangs,eats-equal (the violet shark)");
    game.press("Esc y");
    game.assert_shows("Diagnosis");
    game.app.world_mut().trigger(Go::from(named("sample-3")));
    game.frames(4);
    game.press("p 1 4 Enter");
    game.wait_for("14 is the right answer");
    game.click("Try other boards");
    game.wait_for("Run your program on board 1");
}

#[test]
fn a_student_who_gets_56_on_sample_4_sees_why() {
    let mut game = Game::watching(paused(named("sample-4")));
    game.click("More");
    game.click("My program printed…");
    game.press("6 0 Enter");
    game.wait_for("60 is the right answer");
    game.press("5 7 Backspace");
    game.click("6");
    game.click("OK");
    game.wait_for("direction-order");
    game.click("direction-order");
    game.wait_for("In the end it prints 56, not 60.");
    game.wait_until(|game| game.title().contains("paused at 10 s"));
    assert_eq!(game.screen(), Screen::Watch);
}
