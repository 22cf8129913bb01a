//! The judge, on real child programs.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

use serde_json::{Value, json};

use crate::{
    reference,
    support::{baby_shark, run, run_in, wait_until},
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

fn first_wrong_rule(report: &Value) -> Option<&'static str> {
    let rules =
        "reading distance equal-fish growth ties unreachable big-shark large-boards long-paths";
    rules.split(' ').find(|rule| report["rules"][rule] == "wrong")
}

#[test]
fn a_right_program_is_accepted_and_sees_only_legal_boards() {
    let report = judge(&with_bug(""));
    assert_eq!(
        (&report["verdict"], &report["board"], &report["diagnosis"], &report["seed"]),
        (&json!("AC"), &json!(null), &json!([]), &json!(1))
    );
    let rules = report["rules"].as_object().unwrap();
    assert!(rules.len() == 9 && rules.values().all(|standing| standing == "right"), "{report}");
    assert_eq!(judge(&format!("printf ' %s\\r' $({})", with_bug("")))["verdict"], "AC");
}

#[test]
fn every_known_mistake_is_named_on_a_small_board_under_its_rule() {
    for (bug, rule, verdict, side) in [
        ("starts-at-1", "reading", "WA", 2),
        ("manhattan", "distance", "WA", 3),
        ("manhattan-cost", "distance", "WA", 3),
        ("start-left-as-fish", "distance", "WA", 4),
        ("one-meal-only", "distance", "WA", 4),
        ("eats-equal", "equal-fish", "WA", 2),
        ("counter-not-reset", "growth", "WA", 4),
        ("grows-late", "growth", "WA", 4),
        ("direction-order", "ties", "WA", 4),
        ("direction-order,urdl", "ties", "WA", 4),
        ("smaller-first", "ties", "WA", 4),
        ("row-only", "ties", "WA", 4),
        ("row-only,udlr", "ties", "WA", 5),
        ("row-and-column,urdl", "ties", "WA", 5),
        ("unreachable-hangs", "unreachable", "TLE", 3),
        ("unreachable-hangs,hangs-early", "unreachable", "TLE", 3),
        ("unreachable-stops", "unreachable", "WA", 3),
        ("unreachable-zero", "unreachable", "WA", 3),
        ("unreachable-dropped", "unreachable", "WA", 3),
        ("unreachable-no-answer", "unreachable", "RE", 3),
        ("eats-own-marker", "big-shark", "TLE", 7),
        ("distance-cap", "long-paths", "WA", 14),
    ] {
        let report = judge(&with_bug(bug));
        assert_eq!(report["diagnosis"], json!([bug.split(',').next()]), "{bug}: {report}");
        assert_eq!(
            (first_wrong_rule(&report), &report["verdict"]),
            (Some(rule), &json!(verdict)),
            "{report}"
        );
        assert!(side_of(&report) <= side, "{report}");
    }
}

#[test]
fn several_mistakes_are_named_together() {
    for bugs in [
        "direction-order,manhattan-cost",
        "start-left-as-fish,grows-late,row-and-column",
        "eats-own-marker,unreachable-zero,row-only",
        "eats-equal,distance-cap",
    ] {
        let report = judge(&with_bug(&format!("{bugs},urdl")));
        assert_eq!(report["diagnosis"], json!(bugs.split(',').collect::<Vec<_>>()), "{report}");
    }
    let report = judge(&with_bug("smaller-first,array-of-19"));
    assert_eq!(
        (&report["diagnosis"], &report["partial"]),
        (&json!(["smaller-first"]), &json!(true)),
        "{report}"
    );
    assert_eq!(
        (&report["rules"]["ties"], &report["rules"]["large-boards"]),
        (&json!("wrong"), &json!("wrong"))
    );
}

#[test]
fn other_mistakes_are_pointed_to_their_rule_and_not_misnamed() {
    for (bug, rule) in [
        ("misses-last-corner", "reading"),
        ("wraps-left", "distance"),
        ("cannot-pass-equal", "equal-fish"),
        ("bigger-first", "ties"),
        ("leftmost-first", "ties"),
        ("stops-growing-at-6", "big-shark"),
        ("sorts-as-text", "large-boards"),
        ("stops-at-300-meals", "long-paths"),
        ("total-in-9-bits", "long-paths"),
    ] {
        let report = judge(&with_bug(bug));
        assert_eq!(
            (first_wrong_rule(&report), &report["diagnosis"]),
            (Some(rule), &json!([])),
            "{bug}: {report}"
        );
        assert!(side_of(&report) <= 20);
    }
}

/// Answers each of the judge's questions by running the program, and returns the result.
fn by_hand(bugs: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let mut command = baby_shark(folder.path());
    command.args(["judge", "--by-hand", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut judge = command.spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    for _ in 0..=10 {
        let line: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        if line.get("verdict").is_some() {
            assert_eq!(judge.wait().unwrap().code(), Some(i32::from(line["verdict"] != "AC")));
            return line;
        }
        let board = folder.path().join("board");
        fs::write(&board, line["board"].as_str().unwrap()).unwrap();
        let ran = Command::new(&*SOLUTION)
            .arg(bugs)
            .stdin(fs::File::open(board).unwrap())
            .output()
            .unwrap();
        let answer = if ran.status.success() { &ran.stdout[..] } else { b"crash\n" };
        judge.stdin.as_ref().unwrap().write_all(answer).unwrap();
    }
    _ = judge.kill().and_then(|()| judge.wait());
    panic!("more than ten questions");
}

#[test]
fn by_hand_ten_answers_are_enough() {
    let passed = by_hand("");
    assert_eq!((&passed["verdict"], &passed["certain"]), (&json!("AC"), &json!(false)));
    let named = by_hand("row-only,unreachable-no-answer,udlr");
    assert_eq!(named["diagnosis"], json!(["row-only", "unreachable-no-answer"]));
    for unknown in ["leftmost-first", "cannot-pass-equal"] {
        let result = by_hand(unknown);
        assert_eq!(
            (&result["verdict"], &result["diagnosis"]),
            (&json!("WA"), &json!([])),
            "{unknown}"
        );
    }
    let ran = run(&["judge", "--by-hand"], "twelve\n");
    assert!(
        ran.code == 2 && ran.err.contains("whole number") && ran.err.contains("ended"),
        "{ran:?}"
    );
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
fn judging_that_cannot_start_exits_2_and_says_why() {
    let mut without_tools = baby_shark(Path::new(env!("CARGO_TARGET_TMPDIR")));
    let missing =
        without_tools.args(["judge", SOURCE]).env("PATH", "/nonexistent").output().unwrap();
    assert!(
        missing.status.code() == Some(2)
            && String::from_utf8_lossy(&missing.stderr).contains("`rustc` is not installed")
    );
    for (ran, reason) in [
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
fn ctrl_c_while_a_tool_is_looked_for_is_no_missing_tool() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let python = folder.path().join("python3");
    fs::write(&python, "#!/bin/sh\nkill -INT $PPID; exec /bin/sleep 100").unwrap();
    fs::set_permissions(&python, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("a.py"), "").unwrap();
    let ran = baby_shark(folder.path()).args(["judge", "a.py"]).env("PATH", folder.path()).output();
    assert_eq!(ran.unwrap().status.code(), Some(130));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_a_judge_that_is_killed_or_suspended() {
    use rustix::process::{Pid, Signal, kill_process};
    for (limit, signal) in [("400", Signal::KILL), ("8", Signal::STOP)] {
        let folder = tempfile::tempdir().unwrap();
        let pid = || fs::read_to_string(folder.path().join("pid")).unwrap_or_default();
        let program = "sleep 0.2; echo $$ > pid; exec sleep 500";
        let mut command = baby_shark(folder.path());
        let mut judge = command.args(["judge", "-j1", "-t", limit, "-c", program]).spawn().unwrap();
        wait_until("the program has started", || pid().ends_with('\n'));
        kill_process(Pid::from_child(&judge), signal).unwrap();
        let status = || fs::read_to_string(format!("/proc/{}/status", pid().trim()));
        wait_until("the program has ended", || {
            status().map_or(true, |text| text.contains("zombie"))
        });
        judge.kill().unwrap();
        judge.wait().unwrap();
    }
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
