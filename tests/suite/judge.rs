//! The judge, on real child programs.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

use serde_json::{Value, json};

use crate::{
    reference,
    support::{Ran, baby_shark, run, run_in, wait_until},
};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/solution.rs");

static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solution");
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2021", SOURCE, "-o"])
            .arg(&binary)
            .status()
            .unwrap()
            .success()
    );
    binary
});

fn with_bug(bug: &str) -> String {
    format!("{} {bug}", shlex::try_quote(SOLUTION.to_str().unwrap()).unwrap())
}

fn judge(command: &str) -> Value {
    let ran = run(&["judge", "--json", "--seed", "1", "-t", "1", "-c", command], "");
    assert_eq!(ran.code, i32::from(ran.json()["verdict"] != "AC"), "{ran:?}");
    ran.json()
}

/// Checks the report's expected answer against the reference, and returns its board's side.
fn side_of(report: &Value) -> usize {
    let rows: Vec<_> = report["board"]
        .as_str()
        .unwrap()
        .lines()
        .skip(1)
        .map(|row| row.replace(' ', "").replace('0', ".").replace('9', "S"))
        .collect();
    assert_eq!(report["expected"], reference::meals(&rows, 2).last().map_or(0, |meal| meal.4));
    rows.len()
}

fn judge_file(name: &str, source: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let ran =
        run_in(folder.path(), &["judge", "--json", "--cases", "20", "-t", "20", "--", name], "");
    assert!(
        fs::read_dir(folder.path())
            .unwrap()
            .all(|entry| [name, "data"].contains(&entry.unwrap().file_name().to_str().unwrap()))
    );
    ran
}

#[test]
fn a_right_program_is_accepted_and_sees_only_legal_boards() {
    let report = judge(&with_bug(""));
    assert_eq!(
        (&report["verdict"], &report["board"], &report["diagnosis"], &report["seed"]),
        (&json!("AC"), &json!(null), &json!([]), &json!(1))
    );
    assert_eq!(judge(&format!("printf ' %s\\r' $({})", with_bug("")))["verdict"], "AC");
}

#[test]
fn every_known_mistake_is_named_on_a_tiny_board() {
    let names = "direction-order start-left-as-fish eats-own-marker unreachable-hangs unreachable-hangs-early unreachable-stops unreachable-zero \
        manhattan manhattan-cost eats-equal counter-not-reset starts-at-1 smaller-first row-only";
    for bug in names.split(' ') {
        let report = judge(&with_bug(bug));
        assert_eq!(report["diagnosis"], json!([bug.trim_end_matches("-early")]), "{report}");
        assert_eq!(
            report["verdict"],
            if bug.contains("hangs") || bug.contains("marker") { "TLE" } else { "WA" }
        );
        assert!(side_of(&report) <= if bug == "eats-own-marker" { 7 } else { 4 }, "{report}");
    }
}

#[test]
fn row_only_is_named_in_another_order_of_neighbours() {
    assert_eq!(judge(&with_bug("row-only-udlr"))["diagnosis"], json!(["row-only"]));
}

#[test]
fn other_mistakes_are_caught_and_not_misnamed() {
    let names = "cannot-pass-equal wraps-left other-direction-order misses-last-corner infinity-is-100 stops-at-300-meals bigger-first \
        leftmost-first sorts-as-text stops-growing-at-6 total-in-9-bits";
    for bug in names.split(' ') {
        let report = judge(&with_bug(bug));
        assert_eq!(
            (&report["verdict"], &report["diagnosis"]),
            (&json!("WA"), &json!([])),
            "{bug}: {report}"
        );
        assert!(side_of(&report) <= 20);
    }
}

#[test]
fn a_crash_is_reported_with_the_end_of_standard_error() {
    let report = judge(&format!("RUST_BACKTRACE=0 {}", with_bug("array-of-19")));
    assert_eq!((&report["verdict"], side_of(&report)), (&json!("RE"), 20));
    assert!(report["stderr"].as_str().unwrap().contains("index out of bounds"));
}

#[test]
fn slowness_and_debugging_output_are_recognised() {
    for (bug, verdict, symptom) in
        [("slow", "TLE", "too-slow"), ("debug-output", "WA", "debug-output")]
    {
        let report = judge(&with_bug(bug));
        assert_eq!(
            (&report["verdict"], &report["symptoms"], &report["diagnosis"]),
            (&json!(verdict), &json!([symptom]), &json!([]))
        );
    }
    assert_eq!(
        judge(&format!("echo debug; {}", with_bug("row-only")))["diagnosis"],
        json!(["row-only"])
    );
}

#[test]
fn endless_output_is_cut_off_from_a_program_that_never_reads() {
    assert_eq!(judge("yes")["verdict"], "OLE");
}

#[test]
fn the_failing_board_is_saved_once_and_the_printed_command_repeats_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let first = run_in(folder.path(), &["judge", "-c", &with_bug("'row-only'")], "").out;
    let words = |label| {
        shlex::split(first.lines().find_map(|line| line.strip_prefix(label)).unwrap()).unwrap()
    };
    let again = words("Run again: baby-shark ");
    assert_eq!(
        run_in(folder.path(), &again.iter().map(String::as_str).collect::<Vec<_>>(), "").out,
        first
    );
    assert_eq!(words("Watch it:  baby-shark watch ")[1..], ["--mistake", "row-only"]);
    assert!(
        run_in(folder.path(), &["check", "data/failures"], "")
            .out
            .contains("2 levels checked, 0 failed")
    );
}

#[test]
fn a_file_is_built_whatever_its_name() {
    assert_eq!(
        judge_file("-a $(b); '상어'.rs", include_str!("../fixtures/solution.rs")).json()["verdict"],
        "AC"
    );
}

#[test]
fn judging_that_cannot_start_exits_2_and_says_why() {
    let mut without_tools = baby_shark(Path::new(env!("CARGO_TARGET_TMPDIR")));
    let missing =
        without_tools.args(["judge", SOURCE]).env("PATH", "/nonexistent").output().unwrap();
    assert!(
        missing.status.code() == Some(2)
            && String::from_utf8_lossy(&missing.stderr).contains("`rustc` is not installed")
    );
    for (ran, reason) in [
        (judge_file("a.rs", "fn main() { oops }"), "does not compile"),
        (judge_file("a.pas", ""), "language"),
        (run(&["judge", "absent.py"], ""), "cannot read"),
        (run(&["judge", "-c", "./absent"], ""), "cannot be started"),
    ] {
        assert!(ran.code == 2 && ran.err.contains(reason), "{ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_survives_a_time_out_or_ctrl_c() {
    use rustix::process::{Pid, Signal, kill_process};
    for (limit, interrupt, code) in [("0.2", false, 1), ("100", true, 130)] {
        let folder = tempfile::tempdir().unwrap();
        let pids = || fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
        let program = "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; wait";
        let mut judge = baby_shark(folder.path())
            .args(["judge", "-t", limit, "-c", program])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until("the program has started", || pids().lines().count() >= 2);
        if interrupt {
            kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        }
        assert_eq!(judge.wait().unwrap().code(), Some(code));
        assert!(pids().lines().all(|pid| !Path::new("/proc").join(pid).exists()));
    }
}

#[test]
#[ignore = "needs python3, gcc, g++, a JDK and node"]
fn every_language_is_built_and_run() {
    assert_eq!(
        judge_file("my solution.py", include_str!("../fixtures/solution.py")).json()["verdict"],
        "AC"
    );
    for (name, prints_77) in [
        ("a b.c", "#include <stdio.h>\nint main(void) { puts(\"77\"); }"),
        ("a b.cpp", "#include <iostream>\nint main() { std::cout << 77; }"),
        (
            "a b.java",
            "package week; public class Shark { public static void main(String[] a) { System.out.println(77); } }",
        ),
        ("a b.js", "require('fs').readFileSync('/dev/stdin'); console.log(77)"),
    ] {
        assert_eq!(judge_file(name, prints_77).json()["got"], "77", "{name}");
    }
    for name in ["a.py", "a.c", "a.cpp", "a.java", "a.js"] {
        assert!(judge_file(name, "((").err.contains("does not compile"), "{name}");
    }
    let greedy = judge_file("a.py", "bytearray(3 << 30)").json();
    assert!(greedy["stderr"].as_str().unwrap().contains("MemoryError"), "{greedy}");
}

#[test]
fn no_tool_or_program_puts_a_control_code_on_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), "compile_error!(\"\\x1b[2J\");").unwrap();
    for arguments in [
        &["judge", "a.rs"][..],
        &["judge", "-c", "missing\x1b-command"],
        &["judge", "--cases", "1", "-c", "printf '\\033[2J'; printf '\\033[2J' >&2; exit 3"],
    ] {
        let ran = run_in(folder.path(), arguments, "");
        assert!(ran.code != 0 && !ran.out.contains('\x1b') && !ran.err.contains('\x1b'), "{ran:?}");
    }
}
