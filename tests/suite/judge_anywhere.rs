//! The judge on every system, with no Unix shell.

use std::fs;

use crate::support::{Ran, run, run_in};

fn judge(name: &str, source: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    run_in(folder.path(), &["judge", "--json", "--cases", "0", "-t", "1", name], "")
}

#[test]
fn a_command_that_is_not_found_is_no_crash() {
    let ran = run(&["judge", "-c", "no-such-command-anywhere"], "");
    assert!(ran.code == 2 && ran.err.contains("cannot be started"), "{ran:?}");
}

#[test]
fn a_program_that_never_ends_is_ended() {
    let source = "fn main() { loop { std::thread::park(); } }";
    assert_eq!(judge("a.rs", source).json()["verdict"], "TLE");
}

#[test]
#[ignore = "needs Python"]
fn hangul_that_python_prints_is_shown_as_it_was_written() {
    let result = judge("a.py", "print('상어')").json();
    assert_eq!(result["got"].as_str().unwrap().trim(), "상어");
}
