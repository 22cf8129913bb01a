//! The screens in Korean.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::game::{Game, Home, named};
use crate::{
    session::{Place, Screen, WantedLanguage},
    text::Language,
};

/// Keys, code and the names of things that are typed, which are the same in every language.
const KEPT: &str = "ctrl shift esc enter tab space home end pgup pgdn del bfs wasd png svg gif ron \
    baby shark check update features sound expected seconds best pack queue found while and not for \
    next in if push pop front len cell min row col repeat continue or by only mistake baekjoon \
    english online judge hang crash up left right down seen";

pub(super) fn in_korean(mut game: Game) -> Game {
    game.app.world_mut().resource_mut::<WantedLanguage>().has_hangul_font = true;
    game.press("l");
    game
}

fn english_words(game: &mut Game) -> BTreeSet<String> {
    let is_english = |word: &&str| {
        word.len() > 2 && !KEPT.split(' ').any(|kept| word.eq_ignore_ascii_case(kept))
    };
    // A path is the machine's own.
    let texts = game.texts().into_iter().filter(|text| !text.contains(std::path::MAIN_SEPARATOR));
    let words = |text: String| -> Vec<_> {
        text.split(|c: char| !c.is_ascii_alphabetic())
            .filter(is_english)
            .map(String::from)
            .collect()
    };
    texts.flat_map(words).collect()
}

#[test]
fn no_screen_in_korean_shows_english() {
    let mut game = in_korean(Game::menu());
    let menu = "r,Esc s,Esc u,Esc f,Esc ?,Esc m,PgUp,PgUp,PgUp,y,?,Esc Esc,g,Esc u 1,Esc t,Esc";
    let play = "Enter,o,Esc h,h,g a w w w,?,Esc i,Right,Right,Esc b,?,Esc End,z";
    let watch = "Tab Home,?,Esc s,Right,Down Down Down,End,?,Esc Esc End,p,1 Enter,Esc Home t";
    let editor = "e,o,?,Esc b,b x,t,Shift+Down,Ctrl+c,e,e Esc,d";
    let mut visited = Vec::new();
    for keys in [menu, play, watch, editor].into_iter().flat_map(|walk| walk.split(',')) {
        game.press(keys);
        game.frames(10);
        game.wait_for_analysis();
        assert_eq!(english_words(&mut game), BTreeSet::new(), "after {keys}: {:?}", game.texts());
        visited.push(game.screen());
    }
    for screen in Screen::ALL {
        assert!(visited.contains(&screen), "{screen:?}");
    }
}

#[test]
fn a_result_and_a_broken_file_are_in_korean() {
    let mut game = in_korean(Game::menu());
    game.home.write("가.ron", "(rows: [\"S7\"])");
    game.home.write("나.ron", "(rows: [\"1.1.S..1\"] rows)");
    game.home.write("다.ron", "(rows: [\"1.1.S..1\"])");
    game.drop_file(game.home.path("가.ron"));
    for keys in ["Space", "]", "] Tab a a a a d d d d d d d"] {
        game.press(keys);
        game.wait_for_analysis();
        game.frames(40);
        let others: Vec<_> = english_words(&mut game)
            .into_iter()
            .filter(|word| !["Level", "name", "Reef", "rows"].contains(&word.as_str()))
            .collect();
        assert_eq!(others, [""; 0], "{:?}", game.texts());
    }
    game.assert_shows("11초");
}

#[test]
fn a_name_that_the_game_gave_is_in_korean() {
    let mut game = in_korean(Game::menu());
    for (name, korean) in [("Counterexample", "반례"), ("Untitled", "제목 없음")] {
        game.home.write("가.ron", &format!("(name: {name:?}, rows: [\"S.1\"])"));
        game.drop_file(game.home.path("가.ron"));
        game.wait_for(korean);
        assert!(game.title().starts_with(korean), "{}", game.title());
        game.press("Esc");
    }
}

#[test]
fn the_switch_works_at_once_and_is_remembered() {
    let mut game = in_korean(Game::menu());
    game.assert_shows("예제");
    assert_eq!(Language::remembered(&game.home.path("data")), Some(Language::Korean));
    game.press("l");
    game.assert_shows("Samples");
}

#[test]
fn without_a_font_it_stays_in_english_and_says_what_to_install() {
    let mut game = Game::menu();
    game.press("l");
    game.assert_shows("Korean needs a font");
    assert_eq!(Language::current(), Language::English);
}

#[test]
fn a_file_name_in_decomposed_hangul_shows_whole_syllables() {
    let home = Home::new();
    let source = home.write("\u{1107}\u{1161}\u{1103}\u{1161}.ron", "(rows: [\"S1\"])");
    let mut game = Game::start(Place { screen: Screen::Play, ..named("sample-2") }, &home);
    game.drop_file(source.path().unwrap().into());
    game.press("e");
    game.assert_shows("바다 바다.ron");
}
