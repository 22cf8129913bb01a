//! Progress is never lost.

use std::fs;

use super::*;
use crate::testing::{directions, level};

fn board(row: &str) -> BoardId {
    BoardId::of(&level(&[row]))
}

fn finished(row: &str, stars: u8, moves: &str) -> Change {
    Change::Finished(board(row), Record { stars, moves: Moves(directions(moves)), helped: false })
}

#[test]
fn a_version_1_file_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("progress.ron"),
        include_str!("../../tests/fixtures/progress-v1.ron"),
    )
    .unwrap();
    let (progress, trouble) = Store::new(folder.path().into()).update([]);
    assert!(trouble.is_none());
    assert_eq!(
        progress.settings,
        Settings { speed: 16, ghost: true, search_view: false, ..Settings::default() }
    );
    assert_eq!(
        progress.records[&board("S.1")],
        Record { stars: 3, moves: Moves(directions("RR")), helped: false }
    );
    assert_eq!(progress.attempts[&board("1..S")], Moves(directions("L")));
}

#[test]
fn a_version_2_file_opens_whole() {
    let progress =
        Progress::from_ron(include_str!("../../tests/fixtures/progress-v2.ron")).unwrap();
    let Settings { volume, text_size, reduced_motion, full_screen, .. } = progress.settings;
    assert_eq!((volume, text_size, reduced_motion, full_screen), (25, 150, true, true));
    assert_eq!((progress.records.len(), progress.last_played), (1, Some(board("1..S"))));
}

#[test]
fn a_version_3_file_opens_whole() {
    let progress =
        Progress::from_ron(include_str!("../../tests/fixtures/progress-v3.ron")).unwrap();
    assert!(!progress.settings.download_saves && progress.last_loose.is_some());
    let record = &progress.records[&board("S.1")];
    assert_eq!((record.stars, record.helped), (3, false));
}

#[test]
fn a_version_4_file_opens_whole() {
    let progress =
        Progress::from_ron(include_str!("../../tests/fixtures/progress-v4.ron")).unwrap();
    assert!(progress.records[&board("S.1")].helped && progress.is_helped(&board("S.1")));
    assert_eq!((progress.days.len(), progress.settings.reduces_motion(false)), (2, true));
}

#[test]
fn a_version_5_file_opens_whole() {
    let text = include_str!("../../tests/fixtures/progress-v5.ron").replace('\r', "");
    let progress = Progress::from_ron(&text).unwrap();
    assert_eq!(progress.to_ron().replace('\r', ""), text);
    assert!(!progress.settings.reduces_motion(true));
}

#[test]
fn a_helped_record_is_cleared_by_matching_it_and_never_replaces_an_honest_one() {
    let run = |moves, helped| {
        Change::Finished(board("S.1"), Record { stars: 1, moves: Moves(directions(moves)), helped })
    };
    let mut progress = Progress::default();
    for (moves, helped, record) in [
        ("RLRR", false, (4, false)),
        ("RLRR", true, (4, false)),
        ("RR", true, (2, true)),
        ("RLRR", false, (2, true)),
        ("RR", false, (2, false)),
    ] {
        progress.apply(run(moves, helped));
        let now = &progress.records[&board("S.1")];
        assert_eq!((now.seconds(), now.helped), record);
    }
}

#[test]
fn a_streak_runs_over_the_new_year_and_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for day in [20261228, 20261230, 20261231, 20270101] {
        progress.apply(Change::Daily(Day(day), Daily::Solved));
        progress.apply(Change::Daily(Day(day), Daily::Begun));
    }
    progress.apply(Change::Daily(Day(20261229), Daily::Begun));
    assert_eq!([20270101, 20270102, 20270103].map(|day| progress.streak(Day(day))), [3, 3, 0]);

    let mut copy = Progress::default();
    progress.results_missing_from(&copy).into_iter().for_each(|change| copy.apply(change));
    assert!(copy == progress && progress.results_missing_from(&copy).is_empty());
}

#[test]
fn results_belong_to_the_board_not_to_its_name() {
    let mut edited = level(&["S.1"]);
    edited.name = "Renamed".into();
    assert_eq!(BoardId::of(&edited), board("S.1"));
    let with_prize =
        crate::level::Level { prize: Some(crate::rules::Cell::new(0, 2)), ..edited.clone() };
    edited.shark.size = 3;
    for other in [BoardId::of(&edited), BoardId::of(&with_prize), board("S.2"), board(".S1")] {
        assert_ne!(other, board("S.1"));
    }
}

#[test]
fn a_slower_finish_keeps_the_record_and_clears_the_attempt() {
    let mut progress = Progress::default();
    progress.apply(finished("S.1", 3, "RR"));
    progress.apply(Change::Attempt(board("S.1"), Moves(directions("RL"))));
    progress.apply(finished("S.1", 1, "RLRR"));
    assert_eq!(
        (progress.records[&board("S.1")].stars, progress.records[&board("S.1")].seconds()),
        (3, 2)
    );
    assert!(progress.attempts.is_empty());
}

#[test]
fn stars_are_for_finishing_matching_and_the_best_time() {
    assert_eq!([61, 60, 43, 42].map(|seconds| stars(seconds, Some(60), Some(42))), [1, 2, 2, 3]);
}

#[test]
fn two_windows_keep_each_others_records() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for fish in ["1", "2"] {
            let mut store = Store::new(folder.path().into());
            scope.spawn(move || {
                (1..=15).for_each(|count| {
                    _ = store.update([finished(&format!("S{}", fish.repeat(count)), 1, "R")])
                })
            });
        }
    });
    assert_eq!(Store::new(folder.path().into()).update([]).0.records.len(), 30);
}

#[test]
fn an_unreadable_or_newer_file_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    let kept = ["(version: 1, records: {", "(version: 99, medals: 3)"].map(|contents| {
        fs::write(folder.path().join("progress.ron"), contents).unwrap();
        (contents, Store::new(folder.path().into()).update([finished("S1", 3, "R")]).1)
    });
    let [(broken, Some(Trouble::Unreadable(first))), (newer, Some(Trouble::Newer(second)))] = kept
    else {
        panic!("{kept:?}")
    };
    assert_eq!([first, second].map(|path| fs::read_to_string(path).unwrap()), [broken, newer]);
}

#[test]
fn changes_wait_in_memory_until_the_folder_can_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "").unwrap();
    let mut store = Store::new(obstacle.clone());
    let (progress, trouble) = store.update([finished("S1", 3, "R")]);
    assert!(matches!(trouble, Some(Trouble::Unwritable(..))) && progress.records.len() == 1);
    fs::remove_file(&obstacle).unwrap();
    store.update([]);
    assert_eq!(Store::new(obstacle).update([]).0, progress);
}
