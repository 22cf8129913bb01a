//! Codes and links.

use proptest::prelude::*;

use super::code::{encode, seal};
use crate::{
    level::{
        Level, built_in,
        generate::{Recipe, generate},
    },
    rules::Size,
    testing::{levels, seeded},
};

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let report = Level::parse(text).unwrap_err().to_string();
    assert!(report.contains(cause), "{report}");
}

#[test]
fn a_code_of_version_1_opens_whole() {
    let ron = r##"(name: "산호초", description: "Mind the rock.", shark_size: 3,
        expected_seconds: 300, rows: ["S#1", "234", "56."])"##;
    let code = include_str!("../../../tests/fixtures/code-v1.txt");
    assert_eq!(Level::parse(code).unwrap(), Level::parse(ron).unwrap());
}

#[test]
fn a_code_of_version_2_opens_whole() {
    let ron = include_str!("../../../tests/fixtures/level-v2.ron");
    let code = include_str!("../../../tests/fixtures/code-v2.txt");
    assert_eq!(Level::parse(code).unwrap(), Level::parse(ron).unwrap());
}

#[test]
fn a_code_of_version_3_and_a_packs_code_open_whole() {
    let [second, third] = [
        include_str!("../../../tests/fixtures/level-v2.ron"),
        include_str!("../../../tests/fixtures/level-v3.ron"),
    ]
    .map(|ron| Level::parse(ron).unwrap());
    assert_eq!(Level::parse(include_str!("../../../tests/fixtures/code-v3.txt")).unwrap(), third);
    let code = include_str!("../../../tests/fixtures/pack-code-v1.txt");
    let crate::level::SharedPack { pack, levels, .. } =
        crate::level::SharedPack::in_text(code, "").unwrap().unwrap();
    assert_eq!([pack.name, pack.author, pack.description], ["산호", "상어", "Two seas."]);
    assert_eq!(levels, [second.into(), third.into()]);
}

#[test]
fn a_board_of_20_by_20_takes_under_400_characters() {
    let generated = [(0.4, 0.0), (0.75, 0.125), (1.0, 0.0)].map(|(fish, rocks)| {
        generate(Recipe { size: Size::new(20, 20), seed: u64::MAX, fish, rocks }).unwrap()
    });
    let built_in = built_in::all().map(|level| level.load().unwrap());
    for level in built_in.chain(generated).filter(|level| level.board.size().area() <= 400) {
        assert!(encode(&level).len() < 400, "{}", encode(&level));
    }
}

#[test]
fn a_link_holds_a_code_or_a_name() {
    let level = Level::built_in("sample-4").unwrap();
    for link in [
        format!(" https://example.org/a/#play={}\n", encode(&level)),
        format!("#at=3&watch={}&mistake=row-only", encode(&level)),
        "https://example.org/#edit=Sample%204".to_owned(),
    ] {
        assert_eq!(Level::parse(&link).unwrap(), level);
    }
    assert_refused("#play=sampel-4", "did you mean `sample-4`?");
    assert_eq!(Level::parse(r##"(name:"#play=a",rows:["S"])"##).unwrap().name(), "#play=a");
}

#[test]
fn no_cut_off_or_mistyped_code_opens() {
    let code = encode(&Level::built_in("sample-3").unwrap());
    for at in 0..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        assert!(Level::parse(before).is_err() && Level::parse(&[before, after].concat()).is_err());
        for typo in ('!'..='~').filter(|&typo| !code[at..].starts_with(typo)) {
            assert!(Level::parse(&format!("{before}{typo}{after}")).is_err(), "{at} {typo}");
        }
    }
    assert_refused(&code[..40], "cut off or mistyped");
    assert_refused(&code.replacen('2', "4", 1), "version 4");
}

#[test]
fn a_code_past_a_limit_is_refused_by_naming_it() {
    assert_refused(&seal(1, &[0x81, 0x20, 1]), "4096");
    assert_refused(&seal(1, &vec![0; (64 << 20) + 1]), "64 MiB");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_code_is_read_back_as_written(mut level in levels(1..=9, 1..=9), name: String, description: String, expected: Option<u64>, author in "|.", hint in "|.", best: Option<u64>) {
        level.author = author;
        level.hint = hint;
        level.expected_best = best;
        level.name = name;
        level.description = description;
        level.expected_seconds = expected;
        let code = encode(&level);
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        prop_assert_eq!(Level::parse(&code).unwrap(), level);
    }

    #[test]
    fn any_sealed_bytes_give_a_sound_level_or_an_explanation(bytes in prop::collection::vec(0..3_u8, 8..16)) {
        match Level::parse(&seal(1, &bytes)) {
            Ok(level) => prop_assert_eq!(Level::parse(&crate::level::write::ron(&level)).unwrap(), level),
            Err(error) => prop_assert!(error.to_string().contains("cut off or mistyped")),
        }
    }
}
