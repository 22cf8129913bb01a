//! The commands that need no window.

use std::{fs, io::Read, process::Stdio};

use baby_shark::Level;
use serde_json::json;

use crate::support::{SAMPLES, Sea, baby_shark, original_text, run, run_in};

#[test]
fn solve_prints_only_the_number() {
    for (sample, seconds) in SAMPLES {
        let ran = run(&["solve"], &original_text(sample));
        assert_eq!((ran.code, ran.out, ran.err), (0, format!("{seconds}\n"), String::new()));
    }
}

#[test]
fn solve_json_has_the_meals_of_the_ecs() {
    let mut sea = Sea::new(Level::built_in("coral-reef").unwrap()).run_to_end();
    let meals: Vec<_> = sea.meals().into_iter().map(|(row, col, size, distance, time)| json!({"row": row, "col": col, "size": size, "distance": distance, "time": time})).collect();
    assert_eq!(
        run(&["solve", "coral-reef", "--json"], "").json(),
        json!({"seconds": sea.seconds(), "shark_size": sea.shark().size, "meals": meals})
    );
    assert_eq!(
        run(&["solve", "sample-1", "--json"], "").json(),
        json!({"seconds": 0, "shark_size": 2, "meals": []})
    );
}

#[test]
fn solve_trace_lists_meals_and_the_ending() {
    let out = run(&["solve", "--trace", "sample-3"], "").out;
    assert!(
        out.contains("(0, 3)") && out.contains("grows to 3") && out.contains("after 14 seconds"),
        "{out}"
    );
}

#[test]
fn a_file_is_read_by_content_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("상어 #1.ron"), original_text(SAMPLES[2].0)).unwrap();
    assert_eq!(run_in(folder.path(), &["solve", "상어 #1.ron"], "").out, "14\n");
}

#[test]
fn bad_input_exits_2_and_names_the_place() {
    let ran = run(&["solve", "-"], "2\n9 7\n0 0\n");
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("<stdin>:2:3"), "{ran:?}");
    let ran = run(&["solve", "corall-reef"], "");
    assert!(ran.code == 2 && ran.err.contains("did you mean `coral-reef`"), "{ran:?}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["generate", "--size", "200", "--seed", "1", "-o", "big.ron"], "");
    let mut child = baby_shark(folder.path())
        .args(["solve", "big.ron", "--trace"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 8]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn check_reports_every_file_and_fails_if_any_does() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("set/deep")).unwrap();
    for (name, text) in [
        ("a.ron", "(rows: [\"S7\"])"),
        ("b.ron", "(expected_seconds: 5, rows: [\"S.1\"])"),
        ("deep/c.ron", "(expected_seconds: 1, rows: [\"S1\"])"),
    ] {
        fs::write(folder.path().join("set").join(name), text).unwrap();
    }
    let ran = run_in(folder.path(), &["check", "set"], "");
    assert!(
        ran.code == 1
            && ran.err.contains("a.ron:1:11")
            && ran.out.contains("expected 5 seconds, actual 2")
            && ran.out.contains("c.ron"),
        "{ran:?}"
    );
    let report = run_in(folder.path(), &["check", "set", "--json"], "").json();
    assert_eq!(
        (&report["passed"], &report["failed"], &report["files"][0]["errors"][0]["column"]),
        (&json!(1), &json!(2), &json!(11))
    );
    assert_eq!(run_in(folder.path(), &["check", "set/deep"], "").code, 0);
}

#[test]
fn convert_writes_the_original_format_exactly_or_refuses() {
    assert_eq!(run(&["convert", "sample-4", "--to", "text"], "").out, original_text(SAMPLES[3].0));
    for (level, reason) in [
        ("(rows: [\"S1\"])", "square"),
        ("(rows: [\"S#\", \"..\"])", "rock"),
        ("(shark_size: 3, rows: [\"S\"])", "size 2"),
    ] {
        let ran = run(&["convert", "-", "--to", "text"], level);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(reason), "{ran:?}");
    }
}

#[test]
fn no_file_is_overwritten_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine");
    fs::write(&path, "precious").unwrap();
    assert_eq!(
        run_in(folder.path(), &["convert", "sample-3", "--to", "ron", "-o", "mine"], "").code,
        2
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(
        run_in(folder.path(), &["convert", "sample-3", "--to", "ron", "-o", "mine", "--force"], "")
            .code,
        0
    );
    assert_eq!(Level::load(path).ok(), Level::built_in("sample-3"));
}

#[test]
fn generate_reports_a_seed_that_repeats_the_level() {
    let first = run(&["generate", "--size", "9", "--to", "text"], "");
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(
        run(&["generate", "--size", "9x9", "--to", "text", "--seed", seed], "").out,
        first.out
    );
    assert!(run(&["generate", "--size", "4x7", "--seed", "77"], "").out.contains("--seed 77"));
}

#[test]
fn generate_refuses_options_that_cannot_give_a_level() {
    for options in [
        "--size 1",
        "--size 4097",
        "--size 5 --fish 0",
        "--size 5 --fish 0.8 --rocks 0.3",
        "--size 5 --rocks 0.2 --to text",
        "--size 5 --fish NaN",
    ] {
        let arguments: Vec<_> = ["generate"].into_iter().chain(options.split(' ')).collect();
        assert_eq!(run(&arguments, "").code, 2, "{options}");
    }
}

#[test]
fn best_says_whether_it_is_proved() {
    let route = run(&["best", "sample-4", "--json", "--time-limit", "600"], "").json();
    assert_eq!(
        (&route["seconds"], &route["proved"], route["moves"].as_str().map(str::len)),
        (&json!(42), &json!(true), Some(42))
    );
    assert!(run(&["best", "coral-reef", "--time-limit", "0.1"], "").out.contains("best found"));
    let found = run(&["best", "coral-reef", "--time-limit", "0.1", "--json"], "").json();
    assert!(found["at_least"].as_u64().unwrap() < found["seconds"].as_u64().unwrap());
}

#[test]
fn list_prints_names_that_open_levels() {
    let out = run(&["list"], "").out;
    let names: Vec<_> = out
        .lines()
        .filter(|line| line.starts_with(' '))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(names.len() >= 36 && names.iter().all(|name| Level::built_in(name).is_some()), "{out}");
}

#[cfg(unix)]
#[test]
fn check_skips_pipes_and_prose_in_a_folder_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let check = |arguments: &[&str]| run_in(folder.path(), &[&["check"], arguments].concat(), "");
    let made = std::process::Command::new("mkfifo").arg(folder.path().join("p.txt")).status();
    assert!(made.unwrap().success());
    fs::write(folder.path().join("a.txt"), "9 1\n0 0\n").unwrap();
    fs::write(folder.path().join("README.txt"), b"My 2 levels.\n\xb7\xb9\xba\xa7\n").unwrap();
    let ran = check(&["."]);
    assert!(ran.code == 0 && ran.out.contains("README.txt: no board in it"), "{ran:?}");
    assert_eq!(
        check(&[".", "--json"]).json()["skipped"],
        json!([{"path": "./README.txt", "reason": "no-board"}, {"path": "./p.txt", "reason": "not-a-file"}])
    );
    assert_eq!(check(&["README.txt"]).code, 1);
    fs::write(folder.path().join("b.txt"), "9 x\n0 0\n").unwrap();
    assert_eq!(check(&["."]).code, 1);
}

#[cfg(unix)]
#[test]
fn no_name_puts_a_control_code_on_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let level = r#"Level(name: "a\u{1b}[31m\u{9b}red", rows: ["S . 1"])"#;
    fs::write(folder.path().join("a\x1b[2J\u{9b}.ron"), level).unwrap();
    fs::write(folder.path().join("b\x1b[2J.ron"), "9 \x1b\n0 0").unwrap();
    fs::write(folder.path().join("c\x1b[2J.txt"), "prose").unwrap();
    for command in ["check -", "check .", "check . --json", "convert - --to ron", "solve \x1b"] {
        let ran = run_in(folder.path(), &command.split(' ').collect::<Vec<_>>(), level);
        let shown = format!("{}{}", ran.out, ran.err);
        assert!(!shown.is_empty() && !shown.contains(['\x1b', '\u{9b}']), "{ran:?}");
    }
}
