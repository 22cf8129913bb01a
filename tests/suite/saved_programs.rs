//! The judge, on files as learners save them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Ran, run_in};

const PYTHON: &str = include_str!("../fixtures/solution.py");

/// Judges the first file, and checks that nothing appears beside it.
fn judge_files(files: &[(&str, &[u8])], as_json: bool) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let text = String::from_utf8(bytes.to_vec());
        let text =
            text.map(|text| text.replace("HOME", folder.path().to_str().unwrap()).into_bytes());
        fs::write(folder.path().join(name), text.unwrap_or(bytes.to_vec())).unwrap();
    }
    let format = if as_json { "--json" } else { "--seed=1" };
    let ran =
        run_in(folder.path(), &["judge", format, "--cases", "5", "-t", "20", "--", files[0].0], "");
    for entry in fs::read_dir(folder.path()).unwrap() {
        let name = entry.unwrap().file_name();
        assert!(name == "data" || files.iter().any(|file| name == file.0), "{name:?}");
    }
    ran
}

fn judge(name: &str, source: impl AsRef<[u8]>) -> Value {
    judge_files(&[(name, source.as_ref())], true).json()
}

fn report(name: &str, source: &str) -> String {
    let ran = judge_files(&[(name, source.as_bytes())], false);
    ran.out + &ran.err
}

#[test]
fn a_file_is_built_whatever_its_name() {
    assert_eq!(
        judge("-a $(b); '상어'.rs", include_str!("../fixtures/solution.rs"))["verdict"],
        "AC"
    );
    assert!(report("a.rs", "fn main() { oops }").contains("does not compile"));
    assert!(report("a.pas", "").contains("cannot tell the language"));
}

#[test]
#[ignore = "needs python3, g++ and node"]
fn right_programs_are_accepted_as_they_were_saved() {
    let redirected =
        "import sys\nsys.stdin = open('HOME/in.txt')\nsys.stdout = open('HOME/out.txt', 'w')\n";
    let python = format!("{redirected}import queue\n{PYTHON}");
    let files = [("my solution.py", python.as_bytes()), ("queue.py", b"1/0"), ("in.txt", b"1\n9")];
    let cpp = include_str!("../fixtures/solution.cpp");
    let guarded = cpp
        .replace("    freopen", "#ifndef BOJ\n    freopen")
        .replace("    cin >> n", "#endif\n    cin >> n");
    let utf16: Vec<_> =
        format!("\u{FEFF}// 상어\n{guarded}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (result, symptoms) in [
        (judge_files(&files, true).json(), json!(["reads-a-file"])),
        (judge("a.py", [b"# \xbb\xf3\xbe\xee\n", PYTHON.as_bytes()].concat()), json!([])),
        (judge("a.cpp", cpp), json!(["reads-a-file"])),
        (judge("a.cpp", utf16), json!([])),
        (judge("a.js", include_str!("../fixtures/solution.js")), json!([])),
    ] {
        let verdict = if symptoms == json!([]) { "AC" } else { "EDIT" };
        assert_eq!(
            (&result["verdict"], &result["symptoms"]),
            (&json!(verdict), &symptoms),
            "{result}"
        );
    }
}

#[test]
#[ignore = "needs gcc, g++, a JDK, kotlinc and node"]
fn every_language_gets_the_board_from_the_file_that_it_names() {
    // Each prints the board's side plus 700.
    for (name, source) in [
        (
            "a b.c",
            "#include <stdio.h>\nint main() { int n = 0; FILE *f = fopen(\"../a.txt\", \"r\"); if (f) fscanf(f, \"%d\", &n);\n freopen(\"HOME/b.txt\", \"w\", stdout); printf(\"%d\", n + 700); }",
        ),
        (
            "a b.cpp",
            "#include <fstream>\n#include <iostream>\n#include <span>\nint main() { int n[1] = {}; std::ifstream(\"D:/a\") >> n[0]; std::cout << std::span(n)[0] + 700; }",
        ),
        (
            "a b.java",
            "package week; public class Shark { public static void main(String[] a) throws Exception { if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(new java.util.Scanner(new java.io.File(\"res/a.txt\")).nextInt() + 700); } }",
        ),
        (
            "a b.kt",
            "fun main() { println(java.io.File(\"src/input.txt\").readLines()[0].toInt() + 700) }",
        ),
        (
            "a b.js",
            "console.log(parseInt(require('fs').readFileSync(__dirname + '/in.txt')) + 700)",
        ),
    ] {
        let result = judge(name, source);
        assert_eq!(
            (&result["got"], &result["symptoms"]),
            (&json!("702"), &json!(["reads-a-file"])),
            "{name}: {result}"
        );
    }
}

#[test]
#[ignore = "needs python3, gcc, g++, a JDK and node"]
fn errors_are_shown_and_explained() {
    for (name, source, words) in [
        ("a.js", "const f = (n) => n ? f(n - 1) : null.size; f(30);", "TypeError: Cannot read"),
        ("a.py", "\n[][0]", "solution.py\", line 2"),
        ("a.c", "#include <vector>", "this is C++"),
        ("a.cpp", "int f() {\n}\nint main() { return f(); }", "Line 2: the compiler warns"),
        (
            "a.cpp",
            "#include <vector>\nusing namespace std;\nint size;\nint main() { size = size + 1\n}",
            "expected",
        ),
        ("a.cpp", "#include <ctime>\nint time; int main() {}", "something called `time`"),
        ("a.c", "#include <conio.h>", "no such header"),
        ("a.py", &format!("print(end='\\ufeff')\n{PYTHON}"), "Diagnosis: a byte order mark"),
        ("a.py", "print(0)", "It printed 0 on every board"),
    ] {
        let report = report(name, source);
        assert!(report.contains(words), "{report}");
    }
}
