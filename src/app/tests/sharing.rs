//! Share, and pasting a level to open it.

use super::game::{Game, named};
use crate::{
    level::Level,
    platform::Scratchpad,
    session::{Draft, OpenLevel, Screen},
    testing::level,
};

impl Game {
    pub(super) fn paste(&mut self, text: &str) {
        self.app.insert_resource(Scratchpad(Some(text.to_owned())));
        self.press("Ctrl+v");
    }

    fn share(&mut self) -> String {
        self.click("More");
        self.click("Share");
        self.get::<Scratchpad>().0.clone().unwrap()
    }
}

#[test]
fn a_painted_level_is_shared_and_opens_from_the_menu() {
    let mut author = Game::editing(r#"(name: "Reef", expected_seconds: 0, rows: ["S.."])"#);
    author.click_cell(0, 2);
    let mut friend = Game::menu();
    friend.paste(&author.share());
    friend.wait_for("2 seconds in all");
    let opened = &friend.get::<OpenLevel>().level;
    assert_eq!((opened.name(), opened.expected_seconds()), ("Reef", None));
    assert_eq!(opened.sea(), level(&["S.1"]).sea());
}

#[test]
fn watch_and_play_share_the_level_as_it_began() {
    for mut game in [Game::watching(named("sample-3")), Game::playing(named("sample-3"))] {
        game.press("Up");
        assert_eq!(Level::parse(&game.share()).ok(), Level::built_in("sample-3"));
    }
}

#[test]
fn a_pasted_link_opens_its_own_screen_and_moment() {
    let mut game = Game::watching(named("sample-3"));
    game.paste("https://example.org/#watch=sample-4&at=10&mistake=direction-order");
    game.wait_for("direction-order");
    assert!(game.title().starts_with("Sample 4, paused at 10 s"));
    game.paste("#edit=sample-3");
    assert_eq!((game.screen(), game.get::<Draft>().level().name()), (Screen::Edit, "Sample 3"));
}

#[test]
fn what_cannot_be_opened_says_why_and_changes_nothing() {
    let mut game = Game::menu();
    for (text, cause) in [
        ("2\n9 7\n0 0", "clipboard:2:3: there is no fish of size 7"),
        ("#play=bs1_AAAAAAAA", "cut off or mistyped"),
        ("#watch=sample-4&at=soon", "“at=soon” is not a number of seconds"),
        ("#watch=sample-4&mistake=sloth", "no mistake is called “sloth”"),
    ] {
        game.paste(text);
        game.assert_shows(cause);
        game.press("Esc");
        assert_eq!(game.screen(), Screen::Menu);
    }
}
