//! The draft and its saving, with no window.

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::{
    Brush, Draft, Saving,
    draft::saving::{SaveTarget, has_changed_on_disk, write_draft},
    level::puzzles::of_the_day,
};
use crate::{
    level::built_in,
    library::Source,
    puzzle::{Difficulty, PuzzleSpec, USUAL_SIZE, find_puzzle},
    rules::{Cell, Tile},
    steps::finish,
    testing::level,
};

const FISH: Brush = Brush::Tile(Tile::from_code(1));

fn opened(name: &str, text: &str) -> (TempDir, PathBuf, Draft) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let draft = Draft::open(Some(&Source::File(path.clone()))).unwrap();
    (folder, path, draft)
}

fn stroke(draft: &mut Draft, brush: Brush, cols: impl IntoIterator<Item = usize>) {
    draft.begin_step();
    cols.into_iter().for_each(|col| draft.paint(Cell::new(0, col), brush));
}

fn save(draft: &mut Draft, my_levels: Option<PathBuf>) -> std::io::Result<String> {
    write_draft(draft, &SaveTarget::of(draft, Saving::Anyway, my_levels).unwrap(), None)
}

#[track_caller]
fn assert_board(draft: &Draft, rows: &[&str]) {
    assert_eq!(draft.level().sea(), level(rows).sea());
}

#[test]
fn undo_and_redo_take_a_stroke_at_a_time() {
    let (_folder, _, mut draft) = opened("a.ron", "(rows: [\"S....\"])");
    stroke(&mut draft, FISH, 0..3);
    stroke(&mut draft, FISH, 1..3);
    stroke(&mut draft, Brush::Tile(Tile::Rock), 3..5);
    draft.undo();
    assert_board(&draft, &["S11.."]);
    draft.undo();
    assert!(!draft.is_unsaved());
    draft.redo();
    draft.redo();
    assert_board(&draft, &["S11##"]);
}

#[test]
fn dragging_the_shark_leaves_what_it_passes_over() {
    let (_folder, _, mut draft) = opened("a.ron", "(rows: [\"S123\"])");
    stroke(&mut draft, Brush::Shark, 0..4);
    assert_board(&draft, &[".12S"]);
}

#[test]
fn a_rectangle_follows_the_drag_and_is_one_step() {
    let (_folder, _, mut draft) = opened("a.ron", "(rows: [\".S..\", \"...2\"])");
    draft.begin_step();
    draft.fill(Cell::new(1, 0), Cell::new(0, 3), Tile::Rock);
    draft.fill(Cell::new(1, 0), Cell::new(0, 2), Tile::Rock);
    assert_board(&draft, &["#S#.", "###2"]);
    draft.undo();
    assert!(!draft.is_unsaved());
}

#[test]
fn saving_changes_only_what_was_edited_and_the_times_that_the_file_has() {
    let text =
        "// Mine\r\n(expected_best: 1, rows: [\"S1.\"] /* one */, expected_seconds: 1,\r\n) // End";
    let (_folder, path, mut draft) = opened("a.ron", &format!("\u{FEFF}{text}"));
    stroke(&mut draft, FISH, [2]);
    assert!(save(&mut draft, None).unwrap().contains("expected_best changed from 1 to 2"));
    let wanted = text.replace("S1.", "S11").replace(": 1", ": 2");
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("\u{FEFF}{wanted}"));
    assert!(!draft.is_unsaved() && !has_changed_on_disk(&draft));

    fs::write(&path, "(rows: [\"S2\"])").unwrap();
    assert!(has_changed_on_disk(&draft) && draft.follow_file(false));
    stroke(&mut draft, FISH, [1]);
    save(&mut draft, None).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "(rows: [\"S1\"])");
}

#[test]
fn the_puzzle_of_a_day_is_the_medium_one_whose_seed_is_the_date() {
    let date = chrono::NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
    let order = PuzzleSpec {
        difficulty: Difficulty::Medium,
        size: USUAL_SIZE,
        seed: 20261225,
        has_prize: false,
    };
    assert_eq!(
        finish(of_the_day(date.into())).level.sea(),
        finish(find_puzzle(order)).unwrap().sea()
    );
}

#[test]
fn a_failed_save_leaves_the_file_and_the_edits() {
    let (_folder, path, mut draft) = opened("a.ron", "(rows: [\"S.\"])");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    stroke(&mut draft, FISH, [1]);
    assert!(save(&mut draft, None).is_err() && draft.is_unsaved());
    assert_eq!(fs::read_to_string(path).unwrap(), "(rows: [\"S.\"])");
}

#[test]
fn a_text_file_is_left_alone_and_a_built_in_level_is_copied() {
    let (folder, path, mut draft) = opened("case.in", "2\n9 1\n0 0\n");
    save(&mut draft, None).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "2\n9 1\n0 0\n");
    assert_eq!(draft.path, Some(folder.path().join("case.ron")));

    let mut draft = Draft::open(built_in::find("sample-3").map(Source::BuiltIn).as_ref()).unwrap();
    draft.edit(|level| level.name = "../My Reef".into());
    save(&mut draft, Some(folder.path().into())).unwrap();
    assert_eq!(draft.path, Some(folder.path().join("my-reef.ron")));
}
