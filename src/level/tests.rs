//! Both readers, the writers and the generator.

use proptest::prelude::*;

use super::{
    generate::{Impossible, Recipe, generate},
    write, *,
};
use crate::{
    rules::{Size, Tile},
    testing::{level, levels, seeded},
};

const RON: &str = "Level(\n    expected_seconds: 14,\n    rows: [\n        \"4 3 2 1\",\n        \". . . .\",\n        \". . S .\",\n        \"1 2 3 4\",\n    ],\n)\n";
const TEXT: &str = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Level, LevelError> {
    Level::from_reader(bytes.as_ref(), "test", "Untitled")
}

#[track_caller]
fn assert_sample_3(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let read = read(bytes).unwrap_or_else(|error| panic!("{shown}\n{error}"));
    assert_eq!(read.sea(), level(&["4321", "....", "..S.", "1234"]).sea(), "{shown}");
}

#[track_caller]
fn assert_error(bytes: impl AsRef<[u8]>, expected: &[&str]) {
    let report = read(bytes).unwrap_err().to_string();
    for part in expected {
        assert!(report.contains(part), "{part:?} is not in\n{report}");
    }
}

#[test]
fn both_formats_are_read_however_an_editor_saved_them() {
    for clean in [RON, TEXT] {
        assert_sample_3(clean);
        assert_sample_3(format!("\u{FEFF}{clean}"));
        assert_sample_3(clean.trim_end());
        for newline in ["\r\n", "\r", "\n\n", "  \n"] {
            assert_sample_3(clean.replace('\n', newline));
        }
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_sample_3(
                format!("\u{FEFF}{clean}").encode_utf16().flat_map(order).collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn ron_may_be_written_in_many_ways() {
    assert_sample_3(format!(
        "// A \"comment\n/* and /* another */ ( */{}",
        RON.replace("\",\n", "\", // “row”\n")
    ));
    assert_sample_3(RON.replace("Level", ""));
    assert_sample_3(RON.replace("    ", "\u{A0} \u{2003}\u{200B}"));
    assert_sample_3("(rows: [[4,3,2,1], ['.', \".\", 0,\n0], [0, 0, S, 0], [1u8, 2, 3, 4]])");
    assert_eq!(read("(shark_size: 3u32, rows: [\"S\"])").unwrap().shark.size, 3);
    assert_eq!(read("(name: \"2u32\u{A0}[1]\", rows: [[9]])").unwrap().name, "2u32\u{A0}[1]");
    assert_sample_3(RON.replace('S', "s"));
    assert_sample_3("(rows: [[4, 3, 2, 1], [0, 0, 0, 0,], [0, 0, /* shark */ 9, 0], r#\"1234\"#])");
    assert_sample_3(RON.replace(". . . .", ".\\t.\\t.\\t."));
    assert_eq!(read(RON.replace("14", "Some(14)")).unwrap().expected_seconds, Some(14));
    assert_eq!(read(RON.replace("14", "None")).unwrap().expected_seconds, None);
}

#[test]
fn text_may_come_from_a_web_page_or_a_spreadsheet() {
    for separator in ["\t", "\u{A0}", ",", ";", ", ", "  ", ""] {
        assert_sample_3(TEXT.replace(' ', separator));
        assert_sample_3(TEXT[2..].replace(' ', separator));
    }
    assert_sample_3(TEXT.replace(' ', ",").replacen('\n', ",,,\n", 1) + ",,,\n");
    assert_sample_3(TEXT.replace('\n', " "));
    assert_sample_3(format!("4\n{}", TEXT[2..].replace('\n', " ")));
    assert_sample_3([b"\xbf\xb9\xc1\xa6 3\n", TEXT.as_bytes()].concat());
    assert_sample_3(format!("```text\n{TEXT}```"));
    assert_sample_3(format!("예제 입력 3\n{TEXT}"));
    for title in ["BOJ 16236", "예제 10", "1번", "(예제 1)", "반례 (답: 14)", "Sample (input: 1)"]
    {
        assert_sample_3(format!("{title}\n{TEXT}"));
    }
    assert_sample_3(format!("예제 입력 3\n{}", TEXT.replace('\n', " ")));
    assert_sample_3(format!("Sample (3):\n{}", &TEXT[2..]));
}

#[test]
fn a_board_may_have_its_answer_or_a_remark_below() {
    for board in [TEXT, &TEXT[2..], &(TEXT.replace('\n', " ") + "\n")] {
        for below in
            ["14", "\n14\n", "ans: 14", "\n정답은 14인데 12가 나옵니다", "Output 3\n14", "3"]
        {
            if below != "3" || board.lines().count() > 1 {
                assert_sample_3(format!("{board}{below}"));
            }
        }
    }
    for below in ["답 : 3", "-> 14", "-----\nexpected 3, got 5", "0"] {
        assert_sample_3(format!("{TEXT}{below}"));
    }
    for below in ["정답 : 3", "-> 14"] {
        assert_sample_3(format!("{}{below}", &TEXT[2..]));
    }
    for last in ["1 2 3 x", "1 2 3 4 <- last", "F F F F", "1 2 3", "1", "1234x"] {
        assert_error(format!("4 3 2 1\n0 0 0 0\n0 0 9 0\n{last}"), &["test:4:"]);
    }
}

#[test]
fn a_row_is_not_dropped_as_a_remark_or_a_name() {
    for last in ["water rock fish", "fish water 1"] {
        assert_error(format!("1 0 1\n0 9 0\n{last}"), &["test:3:1", "is not a cell"]);
    }
    assert_error("1 0 1\n0 9 0\n0 0 1\n10 1", &["test:4:1", "`10` is not one cell"]);
    assert_eq!(read("1 0 1 [[0,9,0],[0,0,1]]").unwrap().answer(), 6);
}

#[test]
fn a_board_may_be_as_a_program_prints_it() {
    let rows = ["4, 3, 2, 1", "0, 0, 0, 0", "0, 0, 9, 0", "1, 2, 3, 4"];
    let python = format!("[[{}]]", rows.join("], ["));
    for printed in [
        python.clone(),
        format!("[{}]", rows.join("]\n[")),
        format!("4\n{python}"),
        python[1..python.len() - 1].to_owned(),
        python.replace("], ", "],\n "),
        python.replace("], ", "]\n ").replace(',', ""),
        python.replace(' ', "\n").replace('[', "[\n"),
        format!("[['{}']]", rows.map(|row| row.replace(", ", "', '")).join("'], ['")),
        format!("array({python})"),
        format!("board = {python}"),
        format!("int a[4][4] = {};", python.replace('[', "{").replace(']', "}")),
        format!("{{{}}},", rows.join("},\n{")),
    ] {
        assert_sample_3(&printed);
        assert_sample_3(format!("[질문] 반례\n{printed}\n14\n"));
    }
    assert_eq!(read("[[1], [0], [9]]").unwrap().answer(), 2);
    assert_eq!(read("[[1, 0, 9]]").unwrap().answer(), 2);
    assert_error(python.replace("2, 1", "x, 1"), &["test:1:9", "`x` is not a cell"]);
    assert_error("[2, 0, 9, 1, 0]", &["on one line"]);
}

#[test]
fn more_rows_or_more_boards_are_refused_as_that() {
    for extra in ["0 0 0 0", "14\n0 0 0 1", "0 0 0 0 <- this", "1234"] {
        assert_error(format!("{TEXT}{extra}"), &["too many rows"]);
    }
    for board in [TEXT, &TEXT[2..], "[[0, 9], [1, 0]]\n"] {
        for between in ["", "\n", "14\n\nSample 2\n"] {
            assert_error(format!("{board}{between}{board}"), &["several boards"]);
        }
    }
    assert_error("1 0 1\n0 9 0\nand then\n0 0 1", &["test:4:1", "looks like a row"]);
}

#[test]
fn words_past_their_limit_are_refused_in_a_file_and_in_a_code() {
    let mut level = level(&["S"]);
    level.hint = "바".repeat(20_000);
    assert_eq!(read(write::ron(&level)).unwrap(), read(code::encode(&level)).unwrap());
    level.hint.push('.');
    for text in [write::ron(&level), code::encode(&level)] {
        assert_error(text, &["`hint` is past the limit of 20000 characters"]);
    }
}

#[test]
fn a_link_may_be_escaped() {
    assert_sample_3("https://a.b/#watch%3Dsample-3%26at%3D2");
}

#[test]
fn a_new_time_changes_only_its_number_however_the_fields_are_written() {
    for (written, wanted) in [
        ("( expected_seconds:+5,rows:[\"S1\"] ) //a", "( expected_seconds:1,rows:[\"S1\"] ) //a"),
        (
            "(r#expected_seconds:Some(5),r#rows:[\"S1\"])",
            "(r#expected_seconds:Some(1),r#rows:[\"S1\"])",
        ),
    ] {
        let level = Level { expected_seconds: Some(1), ..read(written).unwrap() };
        assert_eq!(rewrite(written, "Untitled", &level), wanted);
    }
}

#[test]
fn errors_give_the_place_the_cause_and_the_fix() {
    assert_error("", &["test:1:1", "empty"]);
    assert_error(RON.replace('S', "."), &["test:3:5", "no shark", "put `S`"]);
    assert_error(TEXT.replace("1 2", "9 2"), &["test:4:5", "test:5:1", "more than one shark"]);
    assert_error(RON.replace("4 3 2 1", "4 3 2"), &["test:4:10", "has 3 cells", "4 wide"]);
    assert_error(TEXT.replace("0 0 0 0\n", ""), &["test:1:1", "too few rows"]);
    assert_error(format!("{TEXT}0 0 0 0"), &["test:6:1", "too many rows"]);
    assert_error(
        RON.replace("4 3", "4 7"),
        &["test:4:12", "no fish of size 7", "\"4 7 2 1\"", "^"],
    );
    assert_error("(rows: [[9, 7]])", &["test:1:13", "no fish of size 7"]);
    assert_error(RON.replace("4 3 2 1", "4 3 10"), &["test:4:14", "`10` is not one cell"]);
    assert_error(RON.replace("rows", "row"), &["test:3:5", "did you mean `rows`?"]);
    assert_error(RON.replace("_seconds", ""), &["test:2:5", "did you mean `expected_seconds`?"]);
    assert_error(RON.replace("\". . . .\"", "“. . . .”"), &["test:5:9", "curly quotes"]);
    assert_error(RON.replace("\". . . .\"", "\". . . .”"), &["test:5:17", "curly quotes"]);
    assert_error(RON.replace("14", "-1"), &["test:2:23", "whole number"]);
    assert_error("(shark_size: 0, rows: [\"S\"])", &["test:1:14", "from 1 to"]);
    assert_error(b"\x89PNG\r\n\x1a\n\0\0", &["binary file"]);
    assert_error(b"\xEF\xBB\xBFSample \xbf\xb9\n1\n9", &["test:1:8", "damaged"]);
}

#[test]
fn a_common_slip_in_ron_is_one_error_that_names_it() {
    for (text, place, cause) in [
        (format!("# mine\n# it's \"new\n{RON}"), "1:1", "comments start with `//`"),
        (RON.replace("14,", "14, # checked"), "2:27", "comments start with `//`"),
        (RON.replace("14,", "14"), "2:25", "a comma is missing at the end of line 2"),
        (RON.replace("1\",", "1\""), "4:18", "a comma is missing at the end of line 4"),
        ("(rows: [[9 1]])".to_owned(), "1:11", "a comma is missing in line 1"),
        (RON.replace("    ],\n", ""), "3:11", "the `[` on line 3 is never closed"),
        (RON.replace(")\n", ""), "1:6", "the `(` on line 1 is never closed"),
        (RON.replace('"', "'"), "4:9", "text takes double quotes"),
        ("(rows: [\"x.\"])".to_owned(), "1:10", "`x` is not a cell"),
        ("(\u{A0}\u{3000}rows: [[9, 7]])".to_owned(), "1:15", "no fish of size 7"),
    ] {
        assert_error(&text, &[&format!("test:{place}\n"), cause]);
        assert_eq!(read(&text).unwrap_err().problems.len(), 1, "{text}");
    }
}

#[test]
fn a_line_that_could_be_a_row_is_never_dropped() {
    assert_eq!(read("1 0 1 // first row\n0 9 0\n0 0 1 // last\n").unwrap().answer(), 6);
    assert_sample_3(format!("// Mine\n{}", TEXT.replace('\n', " // 예제\n")));
    for first in [
        "1 0 1 <- top row",
        "1 0 1 # first row here",
        "row one: 1 0 1",
        "101 is the top row",
        "water,1,rock",
        "water water rock",
        "blue 1 grey",
        "```1 0 1",
    ] {
        assert_error(format!("{first}\n0 9 0\n0 0 1\n"), &["test:1:"]);
    }
    for title in ["예제 입력 3", "Sample Input 1", "Test case 2", "A small reef", "https://a.b/1"]
    {
        assert_eq!(read(format!("{title}\n1 0 1\n0 9 0\n0 0 1\n")).unwrap().answer(), 6);
    }
}

#[test]
fn prose_is_told_from_a_garbled_board() {
    assert!(!could_hold_a_level("# My 3 levels\n-----\n\n1. Open them in order.\n레벨 모음\n"));
    for text in ["Notes\n1 x 0\n", "F F F", "water,1,rock", "0x1", "Mine: Level(rows: [", "3"] {
        assert!(could_hold_a_level(text), "{text}");
    }
}

#[test]
fn a_newer_version_is_reported_as_that_whatever_else_the_file_holds() {
    assert_error("Ocean(tides: [[[[[[[[[[1]]]]]]]]]], version: 4)", &["format version 4"]);
}

#[test]
fn what_is_ambiguous_is_refused() {
    assert_error("0 0 1 0 0 0 0 9 0", &["on one line"]);
    assert_error("2 0 9 1", &["on one line"]);
    assert_error("1,,2\n,9,1\n", &["test:1:3", "left blank"]);
    assert_error("S\t\t1\n1\t\t1\n", &["test:1:3", "left blank"]);
    assert_error("\t1\t1\n1\t9\t\n", &["test:2:1", "left blank"]);
    assert_error("0,0,1\n,,\n0,9,0\n", &["test:2:1", "left blank"]);
    assert_error("F F F\n. . .\n. S 1\n", &["test:1:1", "`F` is not a cell"]);
    assert_error("FF1\n.S1\n", &["test:1:1", "`F` is not a cell"]);
    assert_error("1 x 2\n0 9 0\n", &["test:1:3", "`x` is not a cell"]);
}

#[test]
fn mistakes_are_reported_together_and_long_rows_are_cropped() {
    assert_eq!(read("(rows: [\"7 x .\", \". .\", \". . .\"])").unwrap_err().problems.len(), 3);
    let report = read(format!("(rows: [\"S{}{}\"])", ".".repeat(2000), "7".repeat(2000)))
        .unwrap_err()
        .to_string();
    assert!(report.contains("test:1:2011") && report.contains("only the first"), "{report}");
    assert!(report.lines().all(|line| line.chars().count() < 120), "{report}");
}

#[test]
fn input_past_a_limit_is_refused_by_naming_it() {
    assert_error("999999999999\n0 9\n", &["4096"]);
    assert_error("999999999999", &["4096"]);
    assert_error(format!("(rows: [\"S{}\"])", ".".repeat(4096)), &["4096"]);
    assert_error(format!("(rows: [\"S\"{}])", ", \".\"".repeat(4096)), &["4096"]);
    assert_error(format!("(rows: {}", "[".repeat(100_000)), &["nested"]);
    let endless = Level::from_reader(std::io::repeat(b'0'), "test", "").unwrap_err();
    assert!(endless.to_string().contains("64 MiB"));
    assert!(read(format!("(rows: [\"S{}\"])", ".".repeat(4095))).is_ok());
}

#[test]
fn a_file_of_each_version_opens_whole() {
    let first = read(include_str!("../../tests/fixtures/level-v1.ron")).unwrap();
    assert_eq!((first.name(), first.expected_seconds), ("산호초", Some(11)));
    let text = include_str!("../../tests/fixtures/level-v2.ron");
    let second = read(text).unwrap();
    assert_eq!((second.author.as_str(), second.hint.as_str()), ("상어", "It isn't left. ❤️"));
    assert_eq!((second.expected_best, second.sea()), (Some(10), first.sea()));
    assert_eq!(write::ron(&second), text);
    assert_eq!(read(text.replace("version: 2", "version: 1")).unwrap(), second);
    let text = include_str!("../../tests/fixtures/level-v3.ron");
    let third = read(text).unwrap();
    assert_eq!((third.prize(), &third.board), (Some(crate::Cell::new(0, 7)), &first.board));
    assert_eq!(write::ron(&third), text);
}

#[test]
fn a_seed_gives_the_same_level_in_every_release() {
    let generated =
        generate(Recipe { size: Size::new(3, 8), seed: 1, fish: 0.5, rocks: 0.2 }).unwrap();
    assert_eq!(generated.sea(), level(&["112#.333", "S#..3#34", "..2.2#.4"]).sea());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn ron_is_read_back_as_written(mut level in levels(1..=9, 1..=9), name in "[\"\\\\상어“/*\\n\\PC]{0,9}", description: String, expected: Option<u64>) {
        level.name = name;
        level.description = description;
        level.expected_seconds = expected;
        prop_assert_eq!(read(write::ron(&level)).unwrap(), level);
    }

    #[test]
    fn text_is_read_back_as_written_or_refused(level in (1..=12_usize).prop_flat_map(|side| levels(side..=side, side..=side))) {
        let fits = level.shark.size == 2 && !level.board.codes().contains(&Tile::Rock.code());
        let back = write::text(&level).ok().map(|text| read(text).unwrap().sea());
        prop_assert_eq!(back, fits.then(|| level.sea()));
    }

    #[test]
    fn generated_levels_let_the_shark_grow(rows in 1..12_usize, cols in 1..12_usize, seed: u64, fish in 0.0..1.0, rocks in 0.0..1.0) {
        match generate(Recipe { size: Size::new(rows, cols), seed, fish, rocks: rocks * (1.0 - fish) }) {
            Ok(level) => {
                prop_assert!(level.meals().count() >= 2);
                prop_assert_eq!(level.board.tile(level.shark.cell), Tile::Water);
            }
            Err(error) => prop_assert!(matches!(error, Impossible::TooFewFish(0 | 1)) && fish * (rows * cols - 1) as f64 <= 1.0),
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn mutated_files_give_a_level_or_an_explanation(
        clean in prop::sample::select(&[RON, TEXT, "(name:r#\"상어\"#,version:1,rows:[[9,1],/*a*/[0,'2']])"][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, prop_oneof![any::<u8>(), prop::sample::select(&b"\"\\[](),:/*#9 \n'r"[..])]), 1..6),
    ) {
        let mut bytes = clean.as_bytes().to_vec();
        for (place, removed, byte) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), [byte]);
        }

        match read(&bytes) {
            Ok(level) => prop_assert_eq!(read(write::ron(&level)).unwrap(), level),
            Err(error) => prop_assert!(error.to_string().contains("help: "), "{error}"),
        }
    }
}
