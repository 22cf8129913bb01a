//! An author's text stays as it was, but for what was edited.

use proptest::prelude::*;

use super::whole::patched;
use crate::{
    level::{Level, reshape::Reshape, rewrite, ron::tokens::comments},
    rules::{Cell, Direction, Tile},
    testing::{levels, seeded},
};

const MINE: &str = r#"// Mine
Level(
  // The board comes first.
  rows: [
    "S  .  1", // the surface
    /* deep */ "0  2  #",
    "1.1" // the floor
  ],
  expected_seconds: Some(6), // by hand
  // For the menu.
  description: "Old",
) // The end.
"#;

const LAYOUTS: [&str; 6] = [
    MINE,
    r#"(rows:["S1"],version:1,name:r"x")"#,
    "#![enable(implicit_some)]\r\n(\r\n\trows: [\r\n\t\t[9, /* a */ 1u8],\r\n\t\t[0, // b\r\n 2],\r\n\t],\r\n)",
    "(hint /* c */ : // d\n \"h\" /* e */ , shark_size: None, rows: [['S','.'], [\"#\", \"1\"]])",
    "(\u{200B}rows: [\n  \"S\\t1\",\n  r#\"2,#\"#],\n  expected_best: 1\n)",
    "Level(version: 2, author: \"a\", rows: [\n\"S\" // f\n])",
];

fn edited(text: &str, change: impl FnOnce(&mut Level)) -> String {
    let mut level = Level::parse(text).unwrap();
    change(&mut level);
    rewrite(text, Level::UNTITLED, &level)
}

#[test]
fn an_edit_changes_only_its_own_characters() {
    for text in [MINE.to_owned(), MINE.replace('\n', "\r\n")] {
        assert_eq!(edited(&text, |_| {}), text);
        let painted = edited(&text, |level| {
            level.board.set(Cell::new(1, 1), Tile::Rock);
            level.expected_seconds = Some(10);
        });
        assert_eq!(painted, text.replace("0  2", "0  #").replace("(6)", "(10)"));
    }
}

#[test]
fn fields_come_and_go_on_lines_of_their_own() {
    let text = edited(MINE, |level| level.hint = "It isn't \"far\" ❤️".into());
    let added = MINE.replace("  expected", "  hint: \"It isn't \\\"far\\\" ❤️\",\n  expected");
    assert_eq!(text, added);
    let cleared = edited(&text, |level| level.hint.clear());
    assert_eq!(cleared, MINE);
}

#[test]
fn a_row_keeps_its_comment_and_its_spacing_when_the_board_grows_or_shrinks() {
    let reshaped = |change: Reshape| edited(MINE, |level| change.apply(level));
    let top = MINE.replace("    \"S", "    \".  .  .\",\n    \"S");
    assert_eq!(reshaped(Reshape::Grow(Direction::Up)), top);
    let bottom = MINE.replace("\"1.1\" // the floor", "\"1.1\", // the floor\n    \"...\"");
    assert_eq!(reshaped(Reshape::Grow(Direction::Down)), bottom);
    assert_eq!(reshaped(Reshape::Trim(Direction::Down)), MINE.replace("\"1.1\" ", ""));
    assert!(reshaped(Reshape::Grow(Direction::Left)).contains("\".  S  .  1\", // the surface"));
}

#[test]
fn a_text_board_becomes_tidy_ron_under_its_comments() {
    let text = edited("// Mine\n9 1 // top\n0 0\n", |_| {});
    assert!(text.starts_with("// Mine\n// top\nLevel(\n    version: 2,\n"), "{text}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_level_can_be_put_into_any_layout_with_every_comment_kept(
        text in prop::sample::select(&LAYOUTS[..]),
        mut level in levels(1..=5, 1..=4),
        words in prop::collection::vec("|[a\"\\\\/*'\n상]{1,4}", 4),
        times: [Option<u64>; 2],
    ) {
        [level.name, level.description, level.hint, level.author] = words.try_into().unwrap();
        [level.expected_seconds, level.expected_best] = times;
        let new = patched(text, &Level::parse(text).unwrap(), &level).unwrap();
        prop_assert_eq!(Level::parse(&new).map_err(|error| error.to_string()), Ok(level), "{}", new);
        prop_assert!(comments(&new).map(str::trim).eq(comments(text).map(str::trim)), "{}", new);
        prop_assert!(!text.contains('\r') || !new.replace("\r\n", "").contains('\n'));
    }
}
