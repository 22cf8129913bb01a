//! Spoilers, prizes, chapters, the day's puzzle and shared packs.

use bevy::prelude::*;

use super::{
    campaign::swim_the_best_route,
    game::{Game, Home, named, paused, rows},
};
use crate::{
    level::{Level, SharedPack, pack::Pack},
    platform::Scratchpad,
    progress::Day,
    rules::Cell,
    session::{Draft, OpenLevel, Place, Screen},
    testing::level,
};

const BEATABLE: &[&str] = &["1.1.S..1"];
const BEST: &str = "Right Right Right Left Left Left Left Left Left Left";
const PRIZE: &str = r#"(rows: ["1S.1"], prize: (0, 3))"#;

fn play_again(home: &Home) -> Game {
    Game::start(Place { screen: Screen::Play, ..rows(BEATABLE) }, home)
}

fn is_helped(home: &Home) -> Vec<bool> {
    home.progress().records.values().map(|record| record.helped).collect()
}

#[test]
fn a_result_gives_the_gap_and_can_be_closed_and_opened_again() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("Left Left Left Left Right Right Right Right Right Right Right");
    game.wait_for("Rewind goes back");
    game.assert_shows("That is 1 second behind the best.");
    game.click("Close");
    assert!(!game.shows("behind the best") && game.screen() == Screen::Play);
    game.click("Result");
    game.assert_shows("behind the best");
    game.press("Esc Esc");
    assert_eq!(game.screen(), Screen::Menu);
    assert_eq!(is_helped(&game.quit()), [false]);
}

#[test]
fn every_way_to_see_the_best_route_marks_a_record_as_helped() {
    for (asking, seen, back) in [
        ("h", "Go for the fish", "r"),
        ("b", "10 seconds in all", "Tab"),
        ("i Right Right", "The best route, 10 s", "Esc"),
        ("e", "Best orders 1", "n e"),
        ("e", "Best orders 1", "a Esc e"),
    ] {
        let mut game = Game::playing(rows(BEATABLE));
        game.press(asking);
        game.wait_for(seen);
        game.press(back);
        let mut game = play_again(&game.quit());
        game.press(BEST);
        game.wait_for("This record is marked as helped.");
        assert_eq!(is_helped(&game.quit()), [true], "{asking}");
    }
}

#[test]
fn only_a_run_begun_on_a_later_day_clears_the_mark() {
    let mut game = Game::playing(rows(BEATABLE));
    game.press("h");
    game.wait_for("Go for the fish");
    game.press(&format!("{BEST} r {BEST} r Right"));
    let home = game.quit();
    let long_ago = home.read("data/progress.ron").replace(&Day::today().0.to_string(), "20200101");
    home.write("data/progress.ron", &long_ago);

    let mut game = play_again(&home);
    game.press(BEST.strip_prefix("Right ").unwrap());
    game.wait_for("marked as helped");
    assert_eq!(is_helped(&game.quit()), [true]);
    let mut game = play_again(&home);
    game.press(&format!("r {BEST}"));
    game.wait_for("Nobody could be faster!");
    assert_eq!(is_helped(&game.quit()), [false]);
}

#[test]
fn a_prize_ends_play_and_the_stepper() {
    let place = Place::of(Screen::Play, Level::parse(PRIZE).unwrap());
    let mut game = Game::playing(place.clone());
    game.assert_shows("Automatic 4 s Best possible 2 s");
    game.press("h");
    game.wait_for("Go for the fish at (0, 3).");
    game.press("Right Right");
    game.wait_for("The hunt is over: the prize is eaten.");

    let mut game = Game::watching(paused(place));
    game.press("End s");
    game.assert_shows("The shark swims to (0, 3)");
    game.press("Right");
    game.wait_for("after 4 seconds: the prize is eaten");
}

#[test]
fn the_editor_crowns_a_fish_and_reports_on_it() {
    let mut game = Game::editing(r#"(rows: ["1S.1"])"#);
    let prize = |game: &Game| game.get::<Draft>().level().prize();
    game.wait_for("The automatic shark is already best");
    game.press("p");
    game.click_cell(0, 2);
    game.assert_shows("Choose a fish");
    game.click_cell(0, 3);
    game.wait_for("Sacrifices 1 · Best orders 1");
    game.press("a");
    game.assert_shows("Best order of meals: (0,\u{a0}3)");
    game.press("Esc Ctrl+s 0");
    assert_eq!(Level::parse(&game.home.read("a.ron")).unwrap().prize(), Some(Cell::new(0, 3)));
    game.click_cell(0, 3);
    assert_eq!(prize(&game), None);
    game.press("z m");
    assert_eq!(prize(&game), Some(Cell::new(0, 0)));
}

#[test]
fn the_days_puzzle_is_begun_solved_and_shared_without_its_moves() {
    let mut game = Game::menu();
    game.press("t");
    game.wait_for("Puzzle of 20");
    game.press("Up Down Left Right Esc");
    game.click("Begun");
    game.wait_for("where you left off");
    game.wait_for_analysis();
    game.press("r");
    swim_the_best_route(&mut game);
    game.click("Share result");
    let copied = game.get::<Scratchpad>().0.clone().unwrap();
    let (words, code) = copied.rsplit_once("\nbaby-shark play ").unwrap();
    let (date, seconds) = (Day::today().date(), game.seconds());
    assert_eq!(
        words,
        format!("Baby Shark, {date}\nStars: 3/3 · {seconds} s · the best time\nStreak: 1 day")
    );
    assert_eq!(Level::parse(code).unwrap().board, game.get::<OpenLevel>().level.board);
    Game::start(Place::default(), &game.quit()).assert_shows("Solved · streak 1");
}

#[test]
fn a_shared_pack_is_a_chapter_that_can_be_finished_kept_and_shared_again() {
    let levels = [("Z first", "S1"), ("A second", "S.1")]
        .map(|(name, row)| Ok(Level { name: name.into(), ..level(&[row]) }));
    let pack = SharedPack::new(&Pack { name: "Gift".into(), ..default() }, levels, "").unwrap();
    let mut game = Game::menu();
    game.paste(&format!("https://example.com/{}", pack.fragment()));
    game.assert_shows("This pack came as a code.");
    game.press("Enter Right");
    game.wait_for("Next level");
    game.press("Enter Right Right");
    game.wait_for("Chapter finished!");
    game.wait_for_analysis();
    game.press("Enter");
    game.assert_shows("You finished “Gift”! 6 / 6");
    game.press("Esc");
    game.click("Keep");
    game.assert_shows("The pack is now in My levels.");
    game.press("k p");
    assert_eq!(game.get::<Scratchpad>().0.as_deref(), Some(&*pack.code));
    assert!(game.home.read("data/levels/gift/02-a-second.ron").contains("S . 1"));
}

#[test]
fn a_chapters_last_record_leads_to_the_next_chapter() {
    let mut game = Game::playing(named("bait"));
    for _ in 0..6 {
        game.wait_for_analysis();
        swim_the_best_route(&mut game);
        game.press("Enter");
    }
    game.assert_shows("You finished “Eyes on the prize”! 18 / 18");
    game.press("Enter");
    assert_eq!(game.get::<OpenLevel>().level.name(), "Top first");
}
