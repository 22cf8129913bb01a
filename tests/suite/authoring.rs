//! The commands that an author uses: `check`, `convert`, `generate --puzzle` and `render`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Ran, run, run_in};

/// The automatic shark takes 11 seconds, and going right first takes 10.
const STALE: &str = "// Mine\r\nLevel(\r\n  rows: [\"1.1.S..1\"], // row\r\n  expected_best: Some(7),\r\n  expected_seconds: 8\r\n)";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn command(folder: &TempDir, line: &str) -> Ran {
    run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "")
}

#[test]
fn check_compares_the_best_time_and_warns_of_an_empty_sea() {
    let folder = folder_with(&[("a.ron", &STALE.replace('8', "11")), ("b.ron", "(rows: [\"S\"])")]);
    let ran = command(&folder, "check a.ron b.ron --json");
    let [stale, empty] = [0, 1].map(|index| ran.json()["files"][index].clone());
    assert_eq!((ran.code, &stale["expected_best"], &stale["best"]), (1, &json!(7), &json!(10)));
    assert_eq!(
        (&empty["ok"], &empty["warnings"]),
        (&json!(true), &json!(["the shark has nothing to eat"]))
    );
    assert_eq!(command(&folder, "check b.ron").code, 0);
}

#[test]
fn check_fails_a_best_time_that_it_cannot_prove() {
    let reef = run(&["convert", "coral-reef", "--to", "ron"], "").out;
    let text = reef.replace("rows:", "expected_best: 1, rows:");
    let folder = folder_with(&[("a.ron", &text)]);
    let ran = command(&folder, "check --update a.ron");
    assert!(ran.code == 1 && ran.err.contains("cannot be proved"), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.path().join("a.ron")).unwrap(), text);
}

#[test]
fn check_update_changes_only_the_times_that_a_file_has() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let folder = folder_with(&[("a.ron", STALE), ("b.ron", "(rows: [\"S1\"])")]);
    fs::write(folder.path().join("c.ron"), utf16(STALE)).unwrap();
    let ran = command(&folder, "check --update .");
    assert!(ran.code == 0 && ran.out.contains("expected_best from 7 to 10"), "{ran:?}");
    let fresh = STALE.replace('7', "10").replace('8', "11");
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!([read("a.ron"), read("c.ron")], [fresh.clone().into(), utf16(&fresh)]);
    assert_eq!(read("b.ron"), b"(rows: [\"S1\"])");
}

#[test]
fn check_validates_a_pack_and_goes_in_its_order() {
    let pack = r#"Pack(name: "Reefs", levels: ["z.ron"])"#;
    let level = "(rows: [\"S1\"])";
    let folder =
        folder_with(&[("pack.ron", pack), ("z.ron", level), ("10.ron", level), ("6.ron", level)]);
    let report = command(&folder, "check . --json").json();
    let paths =
        [0, 1, 2].map(|index| report["files"][index]["path"].as_str().unwrap()[2..].to_owned());
    assert_eq!(
        (paths, &report["packs"][0]["name"]),
        (["z.ron", "6.ron", "10.ron"].map(String::from), &json!("Reefs"))
    );
    fs::remove_file(folder.path().join("z.ron")).unwrap();
    for line in ["check .", "check pack.ron"] {
        let ran = command(&folder, line);
        assert!(ran.code == 1 && ran.err.contains("pack.ron:1:30"), "{ran:?}");
    }
}

#[test]
fn convert_keeps_comments_and_writes_text_as_it_is_read() {
    let converted = run(&["convert", "-", "--to", "ron"], STALE).out;
    assert_eq!(
        converted,
        STALE.replace("  expected_seconds", "  name: \"Untitled\",\r\n  expected_seconds")
    );
    let tidied =
        run(&["convert", "-", "--to", "ron"], r#"(name: "isn\'t ❤\u{fe0f}", rows: ["S"])"#).out;
    assert!(tidied.contains("version: 2,\n    name: \"isn't ❤️\","), "{tidied}");
}

#[test]
fn a_generated_puzzle_passes_its_own_check() {
    let puzzle = run(&["generate", "--puzzle", "hard", "--seed", "5"], "").out;
    let file = run(&["check", "-", "--json"], &puzzle).json()["files"][0].clone();
    assert!(file["ok"] == true && file["best"].as_u64() < file["actual"].as_u64(), "{file}");
    let ran = run(&["generate", "--puzzle", "hard", "--size", "2"], "");
    assert!(ran.code == 2 && ran.err.contains("2×2 is too small"), "{ran:?}");
}

#[test]
fn render_goes_by_the_extension_and_overwrites_nothing() {
    let folder = folder_with(&[("mine.png", "precious")]);
    command(&folder, "generate --size 200 -o big.ron");
    for (line, code) in [
        ("render sample-3 -o mine.png", 2),
        ("render sample-3 -o a.jpg", 2),
        ("render big.ron -o big.png", 2),
        ("render sample-3 -o a.SVG --route best", 0),
        ("render sample-2 -o a.gif --at 1", 0),
    ] {
        assert_eq!(command(&folder, line).code, code, "{line}");
    }
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.SVG").starts_with(b"<svg") && read("a.gif").starts_with(b"GIF89a"));
    assert_eq!(read("mine.png"), b"precious");
    command(&folder, "render sample-3 -o mine.png --force");
    assert!(read("mine.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_large_pack_is_checked_whole_or_refused_at_its_limit() {
    let pack = |names: &[String]| format!("Pack(name: \"Many\", levels: {names:?})");
    let names: Vec<_> = (1..=5000).map(|number| format!("{number}.ron")).collect();
    let levels: Vec<_> =
        names[..2001].iter().map(|name| (name.as_str(), "(rows: [\"S1\"])")).collect();
    let folder = folder_with(&levels);
    for (count, code, words) in
        [(2001, 0, "2001 levels"), (4097, 1, "4096 entries"), (5000, 1, "4096 entries")]
    {
        fs::write(folder.path().join("pack.ron"), pack(&names[..count])).unwrap();
        let ran = command(&folder, "check pack.ron");
        assert!(ran.code == code && (ran.out + &ran.err).contains(words), "{count}");
    }
}

#[test]
fn a_prize_ends_the_hunt_for_every_command() {
    let folder = folder_with(&[("a.ron", r#"(rows: ["1S.1.1"], prize: (0, 3))"#)]);
    assert_eq!(command(&folder, "solve a.ron").out.trim(), "4");
    let best = command(&folder, "best a.ron --json").json();
    assert_eq!((&best["seconds"], &best["proved"]), (&json!(2), &json!(true)));
    assert_eq!(
        (&best["order"], &best["sacrifices"], &best["best_orders"]),
        (&json!([{"row": 0, "col": 3}]), &json!(1), &json!(1))
    );
    assert!(command(&folder, "best a.ron").out.contains("no difference to either time: (0, 5)"));
    let code = command(&folder, "convert a.ron --to code").out;
    assert_eq!(run(&["solve", code.trim()], "").out.trim(), "4");
    let text = command(&folder, "convert a.ron --to text");
    assert!(text.code != 0 && text.err.contains("prize"), "{text:?}");
    assert!(command(&folder, "generate --puzzle easy --prize --seed 1").out.contains("prize: ("));
}

#[test]
fn a_prize_must_be_a_fish_that_can_be_eaten() {
    let folder = folder_with(&[
        ("water.ron", "(rows: [\"S.1\"],\n prize: (0, 1))"),
        ("big.ron", "(rows: [\"S16\"], prize: (0, 2))"),
    ]);
    let water = command(&folder, "solve water.ron");
    assert!(water.code != 0 && water.err.contains("water.ron:2:"), "{water:?}");
    let big = command(&folder, "check big.ron");
    assert!(big.code == 1 && (big.out + &big.err).contains("prize"));
}

#[test]
fn five_small_levels_are_one_short_code_that_check_takes() {
    let folder = folder_with(&[("pack.ron", r#"Pack(name: "Five")"#)]);
    for name in ["bait", "run-up", "latchkey", "straggler", "seesaw"] {
        let ron = run(&["convert", name, "--to", "ron"], "").out;
        let without_hint = ron.lines().filter(|line| !line.contains("hint:"));
        fs::write(folder.path().join(format!("{name}.ron")), without_hint.collect::<String>())
            .unwrap();
    }
    let code = command(&folder, "convert . --to code").out;
    assert!(code.starts_with("bsp1_") && code.len() < 700, "{}", code.len());
    fs::write(folder.path().join("code.txt"), &code).unwrap();
    for given in [code.trim(), &format!("https://example.com/#pack={}", code.trim()), "code.txt"] {
        let report = command(&folder, &format!("check {given} --json")).json();
        assert_eq!(report["files"].as_array().unwrap().len(), 5);
        assert_eq!(report["packs"][0]["name"], "Five");
    }
    assert_ne!(command(&folder, &format!("check {}", &code[..code.len() - 9])).code, 0);
}
