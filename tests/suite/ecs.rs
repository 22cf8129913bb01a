//! Whole levels through the headless app.

use std::time::Duration;

use baby_shark::{Level, LoadLevel, Playback};

use crate::support::{SAMPLES, Sea, level, original_text, plain};

#[test]
fn the_six_samples_give_the_published_answers() {
    for (number, (sample, seconds)) in (1..).zip(SAMPLES) {
        let sea = Sea::new(Level::parse(&original_text(sample)).unwrap()).run_to_end();
        assert_eq!(sea.seconds(), seconds, "{sample}");
        assert_eq!(
            Sea::new(Level::built_in(&format!("sample-{number}")).unwrap()).run_to_end().meals(),
            sea.meals()
        );
    }
}

#[test]
fn every_shipped_level_takes_its_expected_seconds_and_is_built_in() {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/levels"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let files: Vec<_> =
        files.filter(|path| path.is_file() && !path.ends_with("pack.ron")).collect();
    assert!(files.len() >= 36);
    for path in files {
        let level = Level::load(&path).unwrap();
        assert_eq!(Level::built_in(level.name()).as_ref(), Some(&level), "{path:?}");
        assert_eq!(
            Some(Sea::new(level.clone()).run_to_end().seconds()),
            level.expected_seconds(),
            "{path:?}"
        );
    }
}

#[test]
fn frame_length_and_speed_do_not_change_the_result() {
    let level = Level::built_in("coral-reef").unwrap();
    let expected: Vec<_> = level.meals().map(plain).collect();
    for (milliseconds, speed) in
        [(7, 30.0), (16, 1000.0), (100, 400.0), (250, 1.0), (5000, 3.3), (16, f32::INFINITY)]
    {
        let sea =
            Sea::paced(level.clone(), Duration::from_millis(milliseconds), speed).run_to_end();
        assert_eq!(sea.meals(), expected, "{milliseconds} ms at {speed}×");
    }
}

#[test]
fn a_paused_hunt_stands_still() {
    let mut sea = Sea::new(level(&["S..1"], 2));
    sea.0.world_mut().resource_mut::<Playback>().paused = true;
    (0..5).for_each(|_| sea.0.update());
    assert_eq!(sea.seconds(), 0);
}

#[test]
fn loading_a_level_replaces_the_one_before() {
    let mut sea = Sea::hunted(&["S1.6"]);
    sea.0.world_mut().trigger(LoadLevel::new(level(&["1..S"], 2)));
    sea.0.update();
    assert_eq!((sea.seconds(), sea.top_row(4).as_str()), (1, "1.S."));
}
